import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { RunRetrieval } from "@/components/retrieval/run-retrieval";
import { AttemptList } from "@/components/runs/attempt-list";
import { CellDetail } from "@/components/runs/cell-detail";
import { FrozenSettings } from "@/components/runs/frozen-settings";
import { GapPanels } from "@/components/runs/gap-panels";
import { HundredChart, hundredSplits } from "@/components/runs/hundred-chart";
import { OutcomeGrid } from "@/components/runs/outcome-grid";
import { PauseHistory } from "@/components/runs/pause-history";
import { ScoreGrid } from "@/components/runs/score-grid";
import { UsageTable } from "@/components/runs/usage-table";
import { OptimismNotice } from "@/components/suites/optimism-notice";
import { ProbePanel } from "@/components/suites/probe-panel";
import { RunContests } from "@/components/suites/run-contests";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import type { Analysis, PlacedCell } from "@/lib/operations/results/analysis-view";
import type { Manifest } from "@/lib/operations/results/manifest-view";
import type { RunView } from "@/lib/operations/runs/run-view";

interface Props {
  run: RunView;
  analysis: Analysis;
  manifest: Manifest;
  /** The cell to show in detail; none while the viewer may not see the scores. */
  cell: PlacedCell | undefined;
}

function Gaps({ kind, cells, gaps, missing_oracle_results: missing }: Analysis): ReactNode {
  const charted = hundredSplits(cells);
  const others = gaps.filter(({ mode }) => mode === undefined || !charted.has(mode));
  if (gaps.length === 0) return null;
  return (
    <Section
      title={charted.size > 0 ? "Where the 100 points go" : "Where it loses points"}
      description={
        <>
          Each gap is a paired difference between two cells, with its 95% interval.{" "}
          {missing > 0 && (
            <span className="text-warn">
              {counted(missing, "correct result")} could not be given to the model, so propagation may be
              understated, and local reasoning overstated.
            </span>
          )}
        </>
      }
    >
      <div className="space-y-4">
        {charted.size > 0 && (
          <div>
            <HundredChart cells={cells} gaps={gaps} />
          </div>
        )}
        {others.length > 0 && <GapPanels gaps={others} kind={kind} />}
      </div>
    </Section>
  );
}

export function ModelPage({ run, analysis, manifest, cell }: Props): ReactNode {
  return (
    <>
      {cell && (
        <>
          <Section
            title="Scores"
            description={
              <>
                Out of 100. The 95% intervals reflect the choice of problems, not variation between runs or
                judges. <Link href="/method">Method</Link>
              </>
            }
          >
            <ScoreGrid run={run} cells={analysis.cells} />
            {cell.ci && <OptimismNotice contests={analysis.contests} className="mt-3" />}
          </Section>
          <RunContests analysis={analysis} cell={cell} />
          <Gaps {...analysis} />
          {cell.atoms ? (
            <RunRetrieval analysis={analysis} cell={cell} />
          ) : (
            <CellDetail analysis={analysis} cell={cell} />
          )}
          {analysis.probe && <ProbePanel probe={analysis.probe} />}
          <OutcomeGrid cells={analysis.cells} />
        </>
      )}
      <div className="mt-8 grid grid-cols-1 gap-x-6 gap-y-8 first:mt-0 lg:grid-cols-2">
        <FrozenSettings manifest={manifest} />
        <div>
          <AttemptList attempts={analysis.attempts} />
          <PauseHistory run={run} />
        </div>
      </div>
      <UsageTable usage={run.usage} />
    </>
  );
}
