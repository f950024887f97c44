import type { ReactNode } from "react";
import { cellLabel } from "@/components/format/labels";
import { Section } from "@/components/ui/section";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { ContestTable } from "./contest-table";
import { MedalChart } from "./medal-chart";
import { OptimismNotice } from "./optimism-notice";

const CHARTED = 10;

/** What a suite adds to its board. Another kind of benchmark has no contests, and gets nothing. */
export function BoardContests({ page: { leaderboard, rows } }: { page: BoardPage }): ReactNode {
  const { contests } = leaderboard;
  const entries = leaderboard.entries.filter(({ run }) => rows.some((row) => row.run === run));
  if (contests.length === 0 || entries.length === 0) return null;
  const lined = contests.filter(({ lines }) => lines !== null);
  return (
    <>
      {entries.some(({ ci }) => ci !== null) && <OptimismNotice contests={contests} className="mt-3" />}
      <Section
        id="contests"
        title="By contest"
        description={`${cellLabel(leaderboard)}. Each contest counts equally towards the mean, whatever its marks.`}
      >
        <ContestTable contests={contests} entries={entries} cell={leaderboard} />
      </Section>
      {lined.length > 0 && (
        <Section
          id="medals"
          title="Against the medal lines"
          description={`${entries.length > CHARTED ? `For the first ${CHARTED} entries above. ` : ""}A medal here is an equivalent: the points reach the line, but no jury marked them, and no clock ran.`}
        >
          <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,22rem),1fr))] items-start gap-4">
            {lined.map((contest) => (
              <MedalChart key={contest.id} contest={contest} entries={entries.slice(0, CHARTED)} />
            ))}
          </div>
        </Section>
      )}
    </>
  );
}
