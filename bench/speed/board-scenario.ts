import { gzipSync } from "node:zlib";
import autocannon from "autocannon";
import { withSite } from "@/cli/with-site";
import { unpairedEntries } from "@/lib/operations/comparisons/pairings";
import { readSettings } from "@/lib/platform/settings";
import { until } from "@/test/support/api-client";
import { crowdBoard } from "@/test/support/crowd-board";
import { medians, report, REPEATS } from "./report";
import { onStage } from "./stage";
import { dataset, problemLengths } from "./standard-job";

const ENTRIES = 300;

/** A real board is paired an entry at a time, and all at once would take minutes. Nothing here reads the differences. */
const CROWD_AS_PAIRED = `INSERT INTO "Pairing" ("boardId", protocol, position, "byProblem", differences)
  SELECT "boardId", protocol, row_number() OVER (PARTITION BY protocol) - 1, "byProblem", '[]' FROM "CellScore"`;

async function requestsASecond(url: string): Promise<number> {
  const { rate } = await medians(async () => {
    const result = await autocannon({
      url,
      connections: 32,
      duration: 4,
      headers: { "accept-encoding": "gzip" },
    });
    if (result.non2xx + result.errors > 0) throw new Error(`${url} failed under load.`);
    return { rate: result.requests.average };
  });
  return rate;
}

/** What a browser with modules fetches, in kB. */
async function scriptSize(url: string): Promise<number> {
  const html = await (await fetch(url)).text();
  const tags = [...html.matchAll(/<script[^>]* src="([^"]+)"[^>]*>/g)].filter(
    ([tag]) => !/nomodule/i.test(tag),
  );
  let bytes = 0;
  for (const path of new Set(tags.map(([, path]) => path)))
    bytes += gzipSync(await (await fetch(new URL(path, url))).arrayBuffer()).length;
  return bytes / 1000;
}

export function board(): Promise<void> {
  return onStage("services", async (stage) => {
    console.log(`A board of ${ENTRIES} entries in three protocols, 105 problems, on Postgres and Redis`);
    const lengths = problemLengths();
    await stage.addBenchmark("crowded", { "dataset.jsonl": dataset(lengths) }, "judge-0");
    const [run] = (await stage.timeRuns("crowded", [await stage.endpoint("model-0")])).ids;
    const marks = lengths.map((length) => 4 * length);
    const path = "/benchmarks/crowded/leaderboard";
    const { ranks, pairs } = await withSite(readSettings(stage.settings), async ({ db }) => {
      await crowdBoard(db, run, { count: ENTRIES, marks });
      await db.$transaction([db.pairing.deleteMany(), db.$executeRawUnsafe(CROWD_AS_PAIRED)]);
      const waiting = await crowdBoard(db, run, { count: REPEATS, marks, review: "pending" });
      return medians(async () => {
        const started = Date.now();
        await stage.api.post(`/runs/${waiting.pop()}/publish`, {});
        await until(async () => !(await stage.api.get(path)).ranks_pending, 50);
        const ranks = (Date.now() - started) / 1000;
        await until(async () => (await unpairedEntries(db)).length === 0, 500);
        return { ranks, pairs: (Date.now() - started) / 1000 };
      });
    });
    report("From publishing one more to new ranks", ranks, "s", { most: 5 });
    report("And to its difference from every entry", pairs, "s");

    const page = `${stage.url}/benchmarks/crowded`;
    report("The page, on 32 connections", await requestsASecond(page), "a second", { least: 100 });
    report("JSON with every entry", await requestsASecond(`${stage.url}/api/v1${path}`), "a second", {
      least: 500,
    });
    const { ms } = await medians(async () => {
      const started = performance.now();
      await (await fetch(page, { headers: { cookie: "a=b" } })).text();
      return { ms: performance.now() - started };
    });
    report("One page with a cookie, which is not kept", ms, "ms");
    report("JavaScript, compressed", await scriptSize(page), "kB", { most: 200 });
  });
}
