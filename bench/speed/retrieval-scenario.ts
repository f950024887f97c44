import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "@/test/support/api-client";
import { spawnCli } from "@/test/support/cli";
import { SIZE, writePaperSizedPack } from "./paper-sized-pack";
import { report } from "./report";
import { onStage, usageOf, type Stage } from "./stage";

const SLUG = "paper-sized";
const GIB = { most: 1024 };

/** The embedded database's process names its data folder on its command line. */
function databasePid(dataDir: string): number | undefined {
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return pids.map(Number).find((pid) => {
    try {
      const command = readFileSync(`/proc/${pid}/cmdline`, "utf8");
      return command.includes("database") && command.includes(dataDir);
    } catch {
      return false;
    }
  });
}

async function timeImport({ settings }: Stage): Promise<void> {
  const folder = join(settings.ARGUS_DATA_DIR, SLUG);
  const size = await writePaperSizedPack(folder);
  report("corpus.jsonl", size.text / 2 ** 20, "MiB");
  report("images", size.images / 2 ** 20, "MiB");

  const started = Date.now();
  const command = spawnCli(["import", folder, "--benchmark", SLUG, "--split", "dev"], settings);
  let peakMiB = 0;
  const watch = setInterval(() => {
    try {
      ({ peakMiB } = usageOf(command.pid));
    } catch {
      clearInterval(watch);
    }
  }, 50);
  const { code, stderr } = await command.exited;
  clearInterval(watch);
  if (code !== 0) throw new Error(`The import failed: ${stderr}`);
  report("import", (Date.now() - started) / 1000, "s");
  report("import's memory", peakMiB, "MiB", GIB);
  const database = databasePid(settings.ARGUS_DATA_DIR);
  if (database) report("with the embedded database's", peakMiB + usageOf(database).peakMiB, "MiB", GIB);
}

async function timeRun(stage: Stage): Promise<void> {
  const { api } = stage;
  await api.put(`/benchmarks/${SLUG}/grading`, { judges: [await stage.endpoint("atom-judge")] });
  const started = Date.now();
  const id = await stage.submit(SLUG, await stage.endpoint("third-right"), {
    modes: undefined,
    protocols: undefined,
  });
  const reach = (done: (run) => boolean) =>
    until(async () => {
      const run = await api.get(`/runs/${id}`);
      if (run.pause_reason) throw new Error(run.pause_reason);
      return done(run) && run;
    }, 3000);
  await reach(({ retriever }) => retriever.ranked === SIZE.questions);
  report("baseline, once for a split", (Date.now() - started) / 1000, "s");
  const { cells, usage } = await reach(({ status }) => status === "completed");
  report(
    `whole run, ${usage.reduce((sum, { calls }) => sum + calls, 0)} calls`,
    (Date.now() - started) / 1000,
    "s",
  );
  report("worker memory", stage.workerUsage().peakMiB, "MiB", GIB);
  report("locks that the worker lost", stage.lostLocks(), "", { most: 0 });
  // Every third question is answered in full, and the others with one atom of two.
  if (
    cells.length !== 5 ||
    cells.some(({ points, micro_f1 }) => points !== SIZE.questions / 3 || Math.abs(micro_f1 - 80) > 1e-9)
  ) {
    throw new Error("The run did not get its scripted scores.");
  }
}

/** One trial on each kind of storage, or on the one that BENCH_STORAGE names. */
export async function retrieval(): Promise<void> {
  for (const storage of ["embedded", "services"] as const) {
    if (storage !== (process.env.BENCH_STORAGE ?? storage)) continue;
    console.log(
      `A retrieval pack of CrossModalQA's size, once, on ${storage === "embedded" ? "the embedded database" : "Postgres and Redis"}`,
    );
    await onStage(storage, async (stage) => {
      await timeImport(stage);
      await timeRun(stage);
    });
  }
}
