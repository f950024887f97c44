import type { ReactNode } from "react";
import { BoardRetrieval } from "@/components/retrieval/board-retrieval";
import { BoardContests } from "@/components/suites/board-contests";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { AboutBoard } from "./about-board";
import { BoardCharts } from "./board-charts";
import { BoardHeader } from "./board-header";
import { BoardLosses } from "./board-losses";
import { BoardNotices } from "./board-notices";
import { BoardPaging } from "./board-paging";
import { BoardToolbar } from "./board-toolbar";
import { EmptyBoard } from "./empty-board";
import { EntryTable } from "./entry-table";
import { ModeLeaders } from "./mode-leaders";
import { ReportedTables } from "./reported-tables";
import { TakeAway } from "./take-away";

export function BoardView({ page }: { page: BoardPage }): ReactNode {
  const { board, reported } = page.leaderboard;
  return (
    <>
      <BoardHeader page={page} />
      <ModeLeaders page={page} />
      <BoardToolbar page={page} />
      <BoardNotices page={page} />
      {page.rows.length > 0 ? <EntryTable page={page} /> : <EmptyBoard page={page} />}
      <BoardPaging page={page} />
      <BoardContests page={page} />
      <BoardLosses page={page} />
      <BoardRetrieval page={page} />
      <BoardCharts page={page} />
      <ReportedTables page={page} />
      {(board !== null || reported.length > 0) && (
        <div className="mt-10 grid gap-x-12 gap-y-8 border-t pt-6 lg:grid-cols-2">
          {board && <AboutBoard page={page} board={board} />}
          <TakeAway page={page} />
        </div>
      )}
    </>
  );
}
