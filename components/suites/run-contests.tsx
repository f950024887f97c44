import type { ReactNode } from "react";
import { capitalised } from "@/components/format/capitalised";
import { counted } from "@/components/format/quantities";
import { runPath } from "@/components/paths";
import { CellPicker } from "@/components/runs/cell-picker";
import { GroupScores } from "@/components/runs/group-scores";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { formatPoints } from "@/lib/core/format-figures";
import type { Contest } from "@/lib/core/suites/contest";
import type { ContestScore } from "@/lib/core/suites/suite-view";
import type { Analysis } from "@/lib/operations/results/analysis-view";
import type { CellView } from "@/lib/operations/runs/run-view";
import { formatContestPoints, formatLine } from "./format-contest";
import { HOLD_OUT_WORDS } from "./hold-out-words";
import { MedalMark } from "./medal-mark";
import { MedalLegend, MedalStrip } from "./medal-strip";

function ContestRow({ contest, result }: { contest: Contest; result: ContestScore }): ReactNode {
  const { label, meaning } = HOLD_OUT_WORDS[result.hold_out];
  return (
    <li className="grid items-center gap-x-6 gap-y-1.5 px-3 py-2.5 md:grid-cols-[1fr_13rem_1.4fr]">
      <div className="min-w-0">
        <h3 className="font-medium wrap-anywhere">{contest.title}</h3>
        <p className="text-xs text-muted">
          {contest.date && (
            <>
              <Time value={contest.date} /> ·{" "}
            </>
          )}
          <span
            title={capitalised(meaning) || undefined}
            className={result.hold_out === "not_strict" ? "text-warn" : undefined}
          >
            {label}
          </span>
        </p>
      </div>
      <p className="flex flex-wrap items-center gap-x-3">
        <span>
          <span className="font-semibold">{formatContestPoints(result.points)}</span>{" "}
          <span className="text-muted">
            of {formatLine(result.marks)}, {formatPoints(result.score)}%
          </span>
        </span>{" "}
        {result.medal && <MedalMark medal={result.medal} />}
      </p>
      <div className="min-w-0 space-y-1">
        <div className="h-6">
          <MedalStrip contest={contest} points={result.points} />
        </div>
        <MedalLegend lines={contest.lines} />
      </div>
    </li>
  );
}

export function RunContests({
  analysis: { run, contests, cells },
  cell,
}: {
  analysis: Analysis;
  cell: CellView;
}): ReactNode {
  if (contests.length === 0) return null;
  const subjects = (cell.subjects ?? []).map(({ subject, score, ci }) => ({
    label: capitalised(subject),
    problems: contests.reduce((sum, each) => sum + (each.subject === subject ? each.problems : 0), 0),
    score,
    ci,
  }));
  const unreadable = cell.unreadable
    ? ` ${counted(cell.unreadable, "keyed answer")} could not be read, and scored 0.`
    : "";
  return (
    <Section
      id="contests"
      title="By contest"
      description={`Medals are equivalents: the points reach the line.${unreadable}`}
      actions={
        cells.length > 1 && (
          <CellPicker cells={cells} current={cell} pathOf={(each) => `${runPath(run.id, each)}#contests`} />
        )
      }
    >
      <ul className="panel divide-y">
        {contests.flatMap((contest) =>
          (cell.contests ?? [])
            .filter(({ id }) => id === contest.id)
            .map((result) => <ContestRow key={contest.id} contest={contest} result={result} />),
        )}
      </ul>
      {subjects.length > 1 && (
        <div className="mt-3">
          <GroupScores heading="Subject" groups={subjects} overall={cell.score} />
        </div>
      )}
    </Section>
  );
}
