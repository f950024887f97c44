import type { ApiClient } from "./api-client";

export type Readings = Record<string, unknown>;

/** What a maintainer's program reads of the completed runs, by path: each run, its transcripts and its boards. */
export async function recordSite(maintainer: ApiClient, itemLimit = 1000): Promise<Readings> {
  const readings = {};
  const { runs } = await maintainer.get("/runs");
  for (const { id, benchmark, split } of runs.filter(({ status }) => status === "completed")) {
    const { name, organization, status, review, simulated, cells, gaps, usage } = await maintainer.get(
      `/runs/${id}`,
    );
    readings[`/runs/${id}`] = { name, organization, status, review, simulated, cells, gaps, usage };
    const items = `/runs/${id}/items?limit=${itemLimit}`;
    readings[items] = { items: (await maintainer.get(items)).items };
    for (const { mode, protocol } of cells) {
      const board = `/benchmarks/${benchmark}/leaderboard?${new URLSearchParams({ split, mode, protocol })}`;
      readings[board] ??= {
        entries: (await maintainer.get(board)).entries.map(
          ({ run, name, organization, score, ci, rank }) => ({ run, name, organization, score, ci, rank }),
        ),
      };
    }
  }
  return readings;
}

export async function boardsAreRanked({ pool }): Promise<boolean> {
  return (await pool.query(`SELECT FROM "Board" WHERE "rankedEdition" < edition`)).rowCount === 0;
}
