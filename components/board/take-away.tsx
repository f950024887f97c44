import type { ReactNode } from "react";
import { withQuery } from "@/components/paths";
import { buttonClass } from "@/components/ui/button";
import { Snippet } from "@/components/ui/snippet";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { boardApiPath } from "./board-paths";

export function TakeAway({ page }: { page: BoardPage }): ReactNode {
  const { benchmark, title, board, reported, entries } = page.leaderboard;
  const { split, mode, protocol } = page.query;
  const download = (more: Record<string, string>): string =>
    boardApiPath(benchmark, "leaderboard", { ...page.query, ...more });
  const files = {
    CSV: board && download({ format: "csv" }),
    "Reported scores as CSV": reported.length > 0 && download({ format: "csv", table: "reported" }),
    JSON: download({}),
    "Atom feed": page.split && boardApiPath(benchmark, "feed"),
  };

  const choice = { split, mode, protocol, board: page.query.board };
  const only = entries.length === 1 ? entries[0] : undefined;
  const badge = boardApiPath(benchmark, "badge", { ...choice, run: only?.run });
  const target = only ? `/runs/${only.run}` : withQuery(`/benchmarks/${benchmark}`, choice);
  const markdown = `[![${benchmark}](${new URL(badge, page.publicUrl)})](${new URL(target, page.publicUrl)})`;
  return (
    <section id="take-away" className="min-w-0">
      <h2 className="font-serif text-lg font-semibold">Take it away</h2>
      <p className="mb-3 text-muted">This view, with its search and filters. No account is needed.</p>
      <div className="mb-4 flex flex-wrap gap-2">
        {Object.entries(files).map(
          ([label, href]) =>
            href && (
              <a key={label} href={href} className={buttonClass({ size: "small" })}>
                {label}
              </a>
            ),
        )}
      </div>
      <div className="divide-y border-y *:py-2">
        <details>
          <summary className="font-medium">Cite this board</summary>
          <p className="my-2 text-muted">Cite the benchmark&apos;s authors as well.</p>
          <Snippet label="BibTeX" text={page.citation} />
        </details>
        <details>
          <summary className="font-medium">Badge for a README</summary>
          {/* eslint-disable-next-line @next/next/no-img-element -- its width is not known until it is drawn */}
          <img
            src={badge}
            alt={`The badge for ${only?.name ?? title}`}
            loading="lazy"
            className="my-2 max-w-full"
          />
          <Snippet label="Markdown" text={markdown} />
          {entries.length > 1 && (
            <p className="mt-2 text-xs text-muted">
              This one follows the leader. For your own model&apos;s, search until it is the only entry.
            </p>
          )}
        </details>
      </div>
    </section>
  );
}
