import type { ReactNode } from "react";
import { sizeInWords } from "@/components/format/kind-words";
import { counted } from "@/components/format/quantities";
import { withQuery } from "@/components/paths";
import { Badge } from "@/components/ui/badge";
import { DefinitionList } from "@/components/ui/definition-list";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import { MODES } from "@/lib/core/modes";
import type { BoardSummary } from "@/lib/operations/boards/board-view";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";

export function AboutBoard({ page, board }: { page: BoardPage; board: BoardSummary }): ReactNode {
  const { benchmark, protocol, boards } = page.leaderboard;
  const address = ({ id }: BoardSummary): string =>
    withQuery(`/benchmarks/${benchmark}`, { board: id, protocol });
  const others = boards.filter(({ id, mode }) => id !== board.id && mode === board.mode);
  const size = sizeInWords(page.leaderboard.kind, { problems: board.problems, marks: board.marks });
  return (
    <section id="about" className="min-w-0">
      <h2 className="font-serif text-lg font-semibold">About this board</h2>
      <p className="mb-3 text-muted">Only runs on the same questions and grading are ranked together.</p>
      <DefinitionList
        items={[
          { term: "Input", value: MODES[board.mode].summary },
          { term: "Questions", value: `${board.split}, version ${board.questions_version}: ${size}` },
          { term: "Answer key", value: `Version ${board.answer_key_version}` },
          {
            term: board.judges.length > 1 ? "Judges" : "Judge",
            value:
              board.judges.length === 0 ? null : (
                <>
                  {board.judges.join(", ")} · <Link href={`/benchmarks/${benchmark}/judge`}>Report card</Link>
                </>
              ),
          },
          { term: "Reader", value: board.reader },
          { term: "Generator", value: board.generator },
          { term: "Moderation", value: <Link href="/decisions">Decisions and their reasons</Link> },
          {
            term: "Permanent link",
            value: (
              <Link href={address(board)} className="link font-mono text-xs">
                {board.id}
              </Link>
            ),
          },
        ]}
      />
      {others.length > 0 && (
        <>
          <h3 className="mt-5 mb-1 font-semibold">Other boards for this split and mode</h3>
          <ul className="space-y-1.5">
            {others.map((other) => (
              <li key={other.id}>
                <Link href={address(other)}>
                  Questions version {other.questions_version}, answer key version {other.answer_key_version}
                </Link>{" "}
                {other.current && <Badge tone="accent">Current</Badge>}
                <div className="text-xs text-muted">
                  {counted(other.runs, "run")}, judged by {other.judges.join(", ") || "code"}
                  {other.generator && `, answered by ${other.generator}`}
                  {other.reader && `, read by ${other.reader}`}
                  {other.last_published_at && (
                    <>
                      ; latest <Time value={other.last_published_at} />
                    </>
                  )}
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
