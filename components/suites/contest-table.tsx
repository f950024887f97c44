import type { ReactNode } from "react";
import { Caveats } from "@/components/board/badges";
import { capitalised } from "@/components/format/capitalised";
import { runPath } from "@/components/paths";
import { Link } from "@/components/ui/link";
import { Table } from "@/components/ui/table";
import type { Cell } from "@/lib/core/cell";
import { formatInterval, formatPoints } from "@/lib/core/format-figures";
import type { Contest } from "@/lib/core/suites/contest";
import { HOLD_OUTS } from "@/lib/core/suites/hold-out";
import type { ContestScore } from "@/lib/core/suites/suite-view";
import type { Entry } from "@/lib/operations/boards/board-view";
import { formatContestPoints, formatLine } from "./format-contest";
import { HOLD_OUT_WORDS } from "./hold-out-words";
import { MedalMark } from "./medal-mark";

function ContestCell({ result: { points, medal, hold_out } }: { result: ContestScore }): ReactNode {
  const { sign, label } = HOLD_OUT_WORDS[hold_out];
  return (
    <td className="whitespace-nowrap">
      <span className="inline-block w-11 text-right font-medium">{formatContestPoints(points)}</span>
      <span className="inline-block w-3 text-muted" title={label}>
        <span aria-hidden>{sign}</span>
        {sign && <span className="sr-only"> ({label})</span>}
      </span>{" "}
      {medal && <MedalMark medal={medal} />}
    </td>
  );
}

export function ContestTable({
  contests,
  entries,
  cell,
}: {
  contests: Contest[];
  entries: Entry[];
  cell: Cell;
}): ReactNode {
  const subjects = [...new Set(contests.map(({ subject }) => subject))];
  // A lone subject would only repeat the mean.
  const bySubject = subjects.length > 1;
  const signs = HOLD_OUTS.filter(
    (each) =>
      each !== "strict" && entries.some((entry) => entry.contests?.some(({ hold_out }) => hold_out === each)),
  );
  return (
    <>
      <Table label="Points by contest" className="[&_tbody_:is(td,th)]:py-1.5">
        <thead>
          <tr className="*:align-bottom">
            <th scope="col" className="sticky left-0 bg-surface">
              Model
            </th>
            {contests.map(({ id, title, marks }) => (
              <th key={id} scope="col" className="min-w-32 whitespace-normal">
                {title} <span className="block font-normal">of {formatLine(marks)} points</span>
              </th>
            ))}
            {bySubject &&
              subjects.map((subject, at) => (
                <th key={subject} scope="col" className={at === 0 ? "numeric border-l" : "numeric"}>
                  {capitalised(subject)} <span className="block font-normal">%</span>
                </th>
              ))}
            <th scope="col" className="numeric border-l">
              Mean <span className="block font-normal">%</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <tr key={entry.run}>
              <th scope="row" className="sticky left-0 min-w-36 bg-surface">
                <span className="flex flex-wrap items-center gap-x-2">
                  <Link
                    href={runPath(entry.run, cell)}
                    className="font-medium wrap-anywhere hover:text-accent hover:underline"
                  >
                    {entry.name}
                  </Link>{" "}
                  <Caveats of={entry} />
                </span>
              </th>
              {entry.contests?.map((result) => (
                <ContestCell key={result.id} result={result} />
              ))}
              {bySubject &&
                entry.subjects?.map(({ subject, score, ci }, at) => (
                  <td key={subject} className={at === 0 ? "numeric border-l" : "numeric"}>
                    {formatPoints(score)}{" "}
                    {ci && <span className="block text-[0.6875rem]/3 text-muted">{formatInterval(ci)}</span>}
                  </td>
                ))}
              <td className="numeric border-l font-semibold">{formatPoints(entry.score)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {signs.map((each) => (
        <p key={each} className="mt-2 text-xs text-muted">
          {HOLD_OUT_WORDS[each].sign} {HOLD_OUT_WORDS[each].label}: {HOLD_OUT_WORDS[each].meaning}.
        </p>
      ))}
    </>
  );
}
