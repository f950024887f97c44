import type { ReactNode } from "react";
import { tagLabel } from "@/components/format/labels";
import { formatCount, formatDollars } from "@/components/format/quantities";
import { formatInterval, formatMarks } from "@/components/format/scores";
import { runPath } from "@/components/paths";
import { CellPicker } from "@/components/runs/cell-picker";
import { GroupScores } from "@/components/runs/group-scores";
import { Section } from "@/components/ui/section";
import { sameCell } from "@/lib/core/cell";
import { formatPoints } from "@/lib/core/format-figures";
import type { Analysis, PlacedCell } from "@/lib/operations/results/analysis-view";
import { GroupTable } from "./group-table";
import { MetricTable } from "./metric-table";
import { RetrievalEffect } from "./retrieval-effect";
import { omissionNote } from "./words";

/** A retrieval run's figures in detail, in place of those by topic, position and error. */
export function RunRetrieval({ analysis, cell }: { analysis: Analysis; cell: PlacedCell }): ReactNode {
  const { run, cells, gaps, breakdowns } = analysis;
  const { atoms, micro_f1: f1, micro_f1_ci: f1Interval = null, groups = [] } = cell;
  if (atoms === undefined || f1 === undefined) return null;
  const ranked = cells.find(({ retrieval }) => retrieval);
  const topics = breakdowns?.find((each) => sameCell(each, cell))?.by_tag ?? [];
  return (
    <>
      <RetrievalEffect entries={[{ name: "This entry", gaps }]} />
      {ranked && (
        <Section
          title="What the retriever found"
          description="Out of 100, averaged over questions, with 95% intervals. Texts and images are each ranked apart."
        >
          <MetricTable {...ranked} />
        </Section>
      )}
      <Section
        id="detail"
        title="By path, hops and evidence"
        description={
          <>
            {formatMarks(cell.points)} of {formatCount(cell.marks)} answers match exactly, for{" "}
            {formatPoints(cell.score)} (the upright line). Micro-F1 is {formatPoints(f1)} (
            {formatInterval(f1Interval)}): of the atoms, {formatMarks(atoms.tp)} matched,{" "}
            {formatMarks(atoms.fn)} missed and {formatMarks(atoms.fp)} unsupported.
            {cell.cost !== null && ` The answers cost ${formatDollars(cell.cost)}.`}
          </>
        }
        actions={<CellPicker cells={cells} current={cell} pathOf={(to) => `${runPath(run.id, to)}#detail`} />}
      >
        <div className="space-y-3">
          {(["path", "hops", "evidence"] as const).map((by) => (
            <GroupTable key={by} by={by} groups={groups} overall={cell.score} />
          ))}
          {topics.length > 0 && (
            <GroupScores
              heading="Topic"
              groups={topics.map((group) => ({ ...group, label: tagLabel(group) }))}
              overall={cell.score}
            />
          )}
        </div>
        <p className="mt-2 text-xs text-muted">
          {cell.retrieval && "The evidence is complete where every gold document is in the top ten. "}
          {omissionNote(run.visibility === "public")}
        </p>
      </Section>
    </>
  );
}
