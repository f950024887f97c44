import { sameCell, type Cell } from "@/lib/core/cell";
import type { Queryable } from "@/lib/platform/database";

/**
 * What a cell's answers would have cost if it had been run alone: a turn that cells share counts in each.
 * Faulty calls are left out, so that a bad day does not make a model look dear.
 */
export async function cellCosts(
  db: Queryable,
  runId: string,
  items: { mode: string; protocol: string; turnKey: string }[],
): Promise<(cell: Cell) => number | null> {
  const calls = await db.call.findMany({
    where: { runId, role: "endpoint", fault: null },
    select: { taskKey: true, cost: true },
  });
  const costs = new Map(calls.map(({ taskKey, cost }) => [taskKey, cost]));
  return (cell) => {
    const turns = new Set(items.filter((item) => sameCell(item as Cell, cell)).map(({ turnKey }) => turnKey));
    let total = 0;
    for (const turn of turns) {
      const cost = costs.get(turn) ?? null;
      if (cost === null) return null;
      total += cost;
    }
    return total;
  };
}
