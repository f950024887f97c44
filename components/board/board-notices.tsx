import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { Link } from "@/components/ui/link";
import { LiveRefresh } from "@/components/ui/live-refresh";
import { Notice } from "@/components/ui/notice";
import { MIN_PROBLEMS } from "@/lib/core/statistics/interval";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { boardHref, NO_FILTERS } from "./board-paths";

/** Whatever makes this view other than the whole, current, ranked board. */
export function BoardNotices({ page }: { page: BoardPage }): ReactNode {
  const { board, ranks_pending, entries, total } = page.leaderboard;
  const { filling } = page.benchmark;
  const { q, submitted_by, weights, exposed } = page.query;
  const filtered = Boolean(q || submitted_by || weights || exposed === "hide");
  return (
    <div className="mb-3 space-y-2 empty:hidden">
      {(filling || ranks_pending) && <LiveRefresh seconds={3} />}
      {filling && (
        <Notice tone="simulated" role="status">
          The simulated models are answering. Each joins the board as it finishes.
        </Notice>
      )}
      {ranks_pending && !filling && (
        <Notice role="status">
          The board has just changed. Until it is ranked again, every range is the widest.
        </Notice>
      )}
      {board && !board.current && (
        <Notice tone="warn">
          The questions or their grading have changed since these runs, so new runs join another board.{" "}
          {page.superseded ? (
            <Link href={boardHref(page, { board: undefined })}>See the latest board</Link>
          ) : (
            "It has no entry yet."
          )}
        </Notice>
      )}
      {board && board.problems < MIN_PROBLEMS && (
        <Notice>
          With fewer than {MIN_PROBLEMS} problems there are no intervals, and no entry can be ranked above
          another.
        </Notice>
      )}
      {filtered && (
        <p role="status" className="text-muted">
          {total > 0 &&
            `Showing ${entries.length} of ${counted(total, "entry", "entries")}, with their ranks on the whole board. `}
          <Link href={boardHref(page, NO_FILTERS)}>Clear the search and filters</Link>
        </p>
      )}
    </div>
  );
}
