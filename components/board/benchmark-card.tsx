import type { ReactNode } from "react";
import { ScoreBar } from "@/components/charts/score-bar";
import { KIND_WORDS } from "@/components/format/kind-words";
import { counted } from "@/components/format/quantities";
import { withQuery } from "@/components/paths";
import { Link } from "@/components/ui/link";
import { formatPoints } from "@/lib/core/format-figures";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import type { Leader, Leaderboard } from "@/lib/operations/boards/board-view";
import type { IndexItem } from "@/lib/operations/boards/list-board-index";
import { Caveats, ModelWritten } from "./badges";
import { VISIBILITY_WORDS } from "./board-header";

function LeaderRow({
  label,
  href,
  first,
}: {
  label: string;
  href: string;
  first: Leader["first"];
}): ReactNode {
  return (
    <li className="grid grid-cols-[6.5rem_1fr_auto] items-baseline gap-x-3">
      <Link href={href} className="eyebrow row-span-2 hover:text-accent hover:underline">
        {label}
      </Link>
      {first ? (
        <>
          <span className="min-w-0">
            {first.name} <Caveats of={first} />
          </span>
          <span className="font-semibold">{formatPoints(first.score)}</span>
          <span className="col-span-2 col-start-2 self-start">
            <ScoreBar score={first.score} ci={first.ci} reported={first.reported} />
          </span>
        </>
      ) : (
        <span className="text-muted">No entry yet</span>
      )}
    </li>
  );
}

/** Where no mode has a leader, that of a reported table which names no mode. */
function leaderOfNoMode({ leaders, reported }: Leaderboard): Leader["first"] {
  const row = reported.find(({ mode }) => mode === null);
  if (row === undefined || row.score === null || leaders.some(({ first }) => first !== null)) return null;
  return { ...row, score: row.score, simulated: false, exposed: false, rivals: 0 };
}

export function BenchmarkCard({ benchmark, leaderboard }: IndexItem): ReactNode {
  const home = `/benchmarks/${benchmark.slug}`;
  const { split, protocol, leaders } = leaderboard;
  const unstated = leaderOfNoMode(leaderboard);
  return (
    <li className="panel flex flex-col p-4">
      <div className="flex flex-wrap items-center gap-x-3 max-sm:mb-1">
        <h2 className="min-w-0 font-serif text-xl font-semibold">
          <Link href={home} className="hover:text-accent hover:underline">
            {benchmark.title}
          </Link>
        </h2>
        {benchmark.example && <ModelWritten />}
      </div>
      <p className="text-xs text-muted">
        Top scores{split && ` on ${split}`}, {PROTOCOLS[protocol].label.toLowerCase()}
      </p>
      <ul className="my-3 space-y-2">
        {unstated ? (
          <LeaderRow label="Input not stated" href={home} first={unstated} />
        ) : (
          leaders.map(({ mode, first }) => (
            <LeaderRow
              key={mode}
              label={MODES[mode].label}
              href={withQuery(home, { split, mode, protocol })}
              first={first}
            />
          ))
        )}
      </ul>
      <p className="mt-auto flex flex-wrap gap-x-5 gap-y-1 border-t pt-3 text-xs text-muted">
        {benchmark.splits.length === 0 && "Reported scores only. Its questions are not on this site."}
        {benchmark.splits.map(({ name, visibility, problems }) => (
          <span key={name}>
            <Link href={withQuery(home, { split: name })}>{name}</Link>:{" "}
            {counted(problems, `${VISIBILITY_WORDS[visibility]} ${KIND_WORDS[leaderboard.kind].problem}`)}
          </span>
        ))}
      </p>
    </li>
  );
}
