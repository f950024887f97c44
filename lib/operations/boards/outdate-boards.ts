import { setTimeout as sleep } from "node:timers/promises";
import type { Site } from "@/lib/operations/context";
import { nudge } from "@/lib/operations/nudge";
import type { Queryable } from "@/lib/platform/database";

const PATIENCE_MS = 5000;

/** Call it in the transaction that changes a published run's scores or its place on the board. */
export async function outdateBoards(tx: Queryable, runId: string): Promise<string[]> {
  const boards = await tx.board.findMany({
    where: { cells: { some: { runId } } },
    select: { id: true },
    orderBy: { id: "asc" },
  });
  // One at a time and in order, so that two publications cannot deadlock.
  for (const { id } of boards)
    await tx.board.update({ where: { id }, data: { edition: { increment: 1 } }, select: { id: true } });
  return boards.map(({ id }) => id);
}

/** Waits a little for the workers, so that whoever made the change sees its ranks. */
export async function awaitRanks(site: Site, boardIds: string[]): Promise<void> {
  await Promise.all(boardIds.map((id) => nudge(site, { kind: "rank", id })));
  const stale = { id: { in: boardIds }, rankedEdition: { lt: site.db.board.fields.edition } };
  const giveUpAt = Date.now() + PATIENCE_MS;
  while (Date.now() < giveUpAt && (await site.db.board.count({ where: stale })) > 0) await sleep(50);
}
