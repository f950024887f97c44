import type { ReactNode } from "react";
import { cellLabel, tagLabel } from "@/components/format/labels";
import { counted, formatDollars } from "@/components/format/quantities";
import { formatMarks } from "@/components/format/scores";
import { problemsPath, runPath } from "@/components/paths";
import { Link } from "@/components/ui/link";
import { LiveRefresh } from "@/components/ui/live-refresh";
import { Section } from "@/components/ui/section";
import { sameCell } from "@/lib/core/cell";
import { formatPoints } from "@/lib/core/format-figures";
import { MIN_PROBLEMS } from "@/lib/core/statistics/interval";
import { FACETS, readFacet } from "@/lib/core/suites/facets";
import type { Analysis, BreakdownView, PlacedCell } from "@/lib/operations/results/analysis-view";
import { CellPicker } from "./cell-picker";
import { ErrorTypes } from "./error-types";
import { GroupScores } from "./group-scores";

interface Props {
  analysis: Analysis;
  cell: PlacedCell;
}

function Absent({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="rounded-md border border-dashed border-line-strong/60 px-3 py-3 text-muted">{children}</p>
  );
}

function Topics({ analysis: { run }, cell, breakdown }: Props & { breakdown?: BreakdownView }): ReactNode {
  if (breakdown === undefined) {
    return (
      <Absent>
        <LiveRefresh seconds={2} />
        Scores by topic and position are being worked out, which takes a few seconds.
      </Absent>
    );
  }
  if (breakdown.by_tag.length === 0) {
    return (
      <Absent>
        {breakdown.withheld > 0
          ? "No topic is large enough to show."
          : "This split's questions have no topic tags."}
      </Absent>
    );
  }
  const firmFirst = breakdown.by_tag.toSorted((a, b) => Number(a.ci === null) - Number(b.ci === null));
  const groups = firmFirst.map((group) => {
    const { facet, name } = readFacet(group.tag);
    const words = tagLabel({ ...group, tag: name });
    const label =
      run.visibility === "public" ? (
        <Link href={problemsPath(run, { tag: group.tag })} className="hover:underline">
          {words}
        </Link>
      ) : (
        words
      );
    return { ...group, heading: facet === null ? "Topic" : FACETS[facet], label };
  });
  return (
    <div className="space-y-3">
      {[...Object.values(FACETS), "Topic"].map((heading) => {
        const own = groups.filter((group) => group.heading === heading);
        return (
          own.length > 0 && <GroupScores key={heading} heading={heading} groups={own} overall={cell.score} />
        );
      })}
    </div>
  );
}

export function CellDetail({ analysis, cell }: Props): ReactNode {
  const { run, cells, breakdowns } = analysis;
  const breakdown = breakdowns?.find((each) => sameCell(each, cell));
  const positions = (breakdown?.by_position ?? []).map((group) => ({
    ...group,
    label: `Part ${group.position}${group.and_later ? " and later" : ""}`,
  }));
  return (
    <Section
      id="detail"
      title="By topic, position and error"
      description={
        <>
          {cell.contests
            ? `${cellLabel(cell)}. Each group is a mean over contests, like the score of`
            : `${formatMarks(cell.points)} of ${formatMarks(cell.marks)} marks, for a score of`}{" "}
          {formatPoints(cell.score)}
          {breakdown && " (the upright line)"}.
          {cell.problem_mean !== null && ` The mean over problems is ${formatPoints(cell.problem_mean)}.`}
          {cell.cost !== null && ` The answers cost ${formatDollars(cell.cost)}.`}
        </>
      }
      actions={
        // A suite has chosen its cell above, by its contests.
        cells.length > 1 &&
        !cell.contests && <CellPicker cells={cells} current={cell} pathOf={(each) => runPath(run.id, each)} />
      }
    >
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-2">
        <Topics {...{ analysis, cell, breakdown }} />
        <div className="space-y-3">
          {positions.length > 0 && <GroupScores heading="Position" groups={positions} overall={cell.score} />}
          <ErrorTypes counts={cell.error_types} />
        </div>
      </div>
      <p className="mt-2 text-xs text-muted">
        A subquestion counts under each of its topics, and an item under each of its errors.{" "}
        {run.visibility === "public"
          ? `A group of under ${MIN_PROBLEMS} problems has no interval.`
          : `This split is not public, so a group is shown only if it has ${MIN_PROBLEMS} problems or more, and no smaller one follows from it by subtraction.`}
        {breakdown && breakdown.withheld > 0 && ` That leaves out ${counted(breakdown.withheld, "group")}.`}
      </p>
    </Section>
  );
}
