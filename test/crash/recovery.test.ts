import { rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { startSimulator } from "@/simulator/start-simulator";
import { readJudgeRequest } from "@/simulator/players/read-judge-request";
import { apiClient, until } from "@/test/support/api-client";
import { gate, stepwiseRows } from "@/test/support/arena";
import { runCli, spawnCli } from "@/test/support/cli";
import { createDataDir, migrateDatabase } from "@/test/support/database";
import { freePort } from "@/test/support/free-port";
import { packWriters, splitFiles } from "@/test/support/pack-files";
import { databasePids, partPid } from "@/test/support/processes";
import {
  appointGraders,
  askedIds,
  register,
  scriptedJudge,
  scriptedModel,
  variedShare,
} from "@/test/support/scripted";
import { startPostgres, startRedis } from "@/test/support/services";
import { startTestSite, TEST_SECRET } from "@/test/support/site";

const packs = packWriters();
const CONCURRENCY = 6;
const COMMON = { ARGUS_ALLOW_HOSTS: "127.0.0.1", ARGUS_RETRY_BASE_MS: "50" };

/** A sequential run with one answer and one verdict for each subquestion, and a count of what it sent. */
async function beginRun(api, settings, problems: number) {
  const rows = stepwiseRows(problems, 4);
  const [model, judge] = [scriptedModel(), scriptedJudge()];
  const sent = { total: 0, distinct: new Set<string>(), hold: Promise.resolve() };
  async function counted(name, reply) {
    sent.total++;
    sent.distinct.add(name);
    await sent.hold;
    return sleep(150, reply);
  }
  const simulator = await startSimulator({
    models: {
      model: (request) => counted(`answer ${askedIds(request)}`, model(request)),
      judge: (request) => counted(`verdict ${readJudgeRequest(request).subId}`, judge(request)),
    },
  });
  onTestFinished(() => simulator.close());
  const folder = packs.folder(await splitFiles(rows), "dev");
  expect(await runCli(["import", folder, "--benchmark", "crash"], settings)).toMatchObject({ code: 0 });
  const fields = { max_concurrency: CONCURRENCY };
  await appointGraders(api, simulator, "crash", fields);
  const endpoint = await register(api, simulator, "model", fields);
  const request = {
    benchmark: "crash",
    split: "dev",
    endpoint,
    modes: ["text"],
    protocols: ["sequential_carry"],
  };
  const { id } = await api.post("/runs", request);
  const read = (path = "") => until(() => api.get(`/runs/${id}${path}`).catch(() => null), 200);

  return {
    sent,
    repeated: () => sent.total - sent.distinct.size,
    /** Waits until the run has sent this many calls that it had not sent before. */
    async advance(calls: number) {
      const target = sent.distinct.size + calls;
      await until(() => sent.distinct.size >= target, 10);
    },
    /** Calls that have been sent and whose result is not saved. */
    async inFlight() {
      const { progress } = await read();
      return sent.distinct.size - progress.done - progress.cells[0].answered;
    },
    /** Lets the run get on between disasters, and returns how many calls they found in flight. */
    async suffer(disasters) {
      let found = 0;
      for (const disaster of disasters) {
        await this.advance(30);
        // Replies are held meanwhile, so that the count is still true when the disaster comes.
        const { passed, open } = gate();
        sent.hold = passed;
        await sleep(500);
        found += await this.inFlight();
        await disaster();
        open();
      }
      return found;
    },
    async expectExactScores() {
      const run = await until(async () => {
        const current = await read();
        return !["queued", "running"].includes(current.status) && current;
      }, 300);
      expect(run).toMatchObject({ status: "completed", pauses: [] });
      const expected = rows
        .flatMap(({ subquestions }) => subquestions)
        .map(({ sub_id: subId, full_mark }) => {
          const share = variedShare({ subId, whole: false, gold: false, figures: "descriptions" });
          return [subId, share * full_mark, 1];
        });
      const { items } = await read("/items?limit=1000");
      expect(items.map(({ sub_id, score, verdicts }) => [sub_id, score, verdicts.length])).toEqual(expected);
      expect(run.cells[0].points).toBe(expected.reduce((sum, [, marks]) => sum + marks, 0));
      expect(sent.distinct.size).toBe(2 * expected.length);
    },
  };
}

async function siteOnServices() {
  const [postgres, redis] = [await startPostgres(), await startRedis()];
  await migrateDatabase(postgres.url);
  const database = { databaseUrl: postgres.url, redisUrl: redis.url };
  const site = await startTestSite({ workers: 0, database });
  const settings = { ...COMMON, DATABASE_URL: postgres.url, REDIS_URL: redis.url, ARGUS_SECRET: TEST_SECRET };
  const programs = [];
  onTestFinished(async () => {
    await Promise.all(programs.map((program) => program.destroy()));
    await site.close();
    await Promise.all([postgres.close(), redis.close()]);
  });
  async function addWorker() {
    const worker = spawnCli(["worker"], settings);
    programs.push(worker);
    await worker.waitFor(/The worker is ready/);
    return worker;
  }
  return { postgres, redis, site, settings, addWorker };
}

test(
  "a run outlasts killed workers, a lost Redis and a restarted Postgres",
  { timeout: 300_000 },
  async () => {
    const { postgres, redis, site, settings, addWorker } = await siteOnServices();
    const workers = await Promise.all([addWorker(), addWorker(), addWorker()]);
    const run = await beginRun(site.maintainer, settings, 75);
    const replacements = [];

    async function killWorker() {
      await Promise.all(replacements);
      const at = Math.floor(Math.random() * workers.length);
      await workers[at].kill("SIGKILL");
      replacements.push(addWorker().then((worker) => (workers[at] = worker)));
    }
    async function wipeRedis() {
      const client = new Redis(redis.url);
      await client.flushall();
      client.disconnect();
    }
    async function restartPostgres() {
      await Promise.all(replacements);
      await postgres.restart();
    }

    const inFlight = await run.suffer([
      killWorker,
      wipeRedis,
      killWorker,
      restartPostgres,
      redis.restart,
      killWorker,
    ]);
    await run.expectExactScores();
    expect(inFlight).toBeGreaterThan(0);
    expect(run.repeated()).toBeLessThanOrEqual(inFlight);
    expect(await site.site.db.answer.count()).toBe(300);
    expect(await site.site.db.verdict.count()).toBe(300);
    console.log(`${run.repeated()} of ${run.sent.total} calls repeated; ${inFlight} were in flight`);
  },
);

test("SIGTERM lets a worker finish its calls, so none is repeated", { timeout: 120_000 }, async () => {
  const { site, settings, addWorker } = await siteOnServices();
  const first = await addWorker();
  const run = await beginRun(site.maintainer, settings, 10);
  await run.advance(15);
  expect(await first.kill("SIGTERM")).toMatchObject({ code: 0 });
  expect(run.sent.distinct.size).toBeLessThan(80);
  expect(await run.inFlight()).toBe(0);
  await addWorker();
  await run.expectExactScores();
  expect(run.repeated()).toBe(0);
});

test("the embedded default outlasts kill -9 of each process, and of all", { timeout: 300_000 }, async () => {
  const dataDir = await createDataDir();
  const settings = { ...COMMON, ARGUS_DATA_DIR: dataDir, PORT: String(await freePort()) };
  let site;
  async function start() {
    site = spawnCli(["start"], settings);
    await site.waitFor(/\/setup\//);
  }
  const killDatabase = () => databasePids(dataDir).forEach((pid) => process.kill(pid, "SIGKILL"));
  onTestFinished(async () => {
    await site.destroy();
    killDatabase();
    await rm(dataDir, { recursive: true, force: true });
  });
  await start();
  const { stdout } = await runCli(
    "token --email m@example.com --role maintainer --org M".split(" "),
    settings,
  );
  const api = apiClient(`http://127.0.0.1:${settings.PORT}`, stdout.trim().split("\n").at(-1));
  const run = await beginRun(api, settings, 40);

  const killPart = (part) => () => process.kill(partPid(site.pid, part), "SIGKILL");
  async function killAll() {
    const ended = site.destroy();
    killDatabase();
    await ended;
    await start();
  }
  const inFlight = await run.suffer([killPart("worker"), killDatabase, killPart("web"), killAll]);
  await run.expectExactScores();
  expect(run.repeated()).toBeGreaterThan(0);
  expect(run.repeated()).toBeLessThanOrEqual(inFlight);
  console.log(`${run.repeated()} of ${run.sent.total} calls repeated; ${inFlight} were in flight`);
});
