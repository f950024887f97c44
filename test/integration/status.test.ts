import { expect, test } from "vitest";
import { apiClient, until } from "@/test/support/api-client";
import { gate, openArena, stepwiseRows } from "@/test/support/arena";
import { scriptedModel } from "@/test/support/scripted";

const ARGUS_METRICS_TOKEN = "a-token-for-the-scraper";
const arena = openArena({ workers: 0, environment: { ARGUS_METRICS_TOKEN } });

const status = () => arena.site.maintainer.get("/status");

async function scrape() {
  const reply = await apiClient(arena.site.url, ARGUS_METRICS_TOKEN).send("GET", "/metrics");
  expect(reply.headers.get("content-type")).toMatch(/^text\/plain; version=0.0.4/);
  return Object.fromEntries(
    [...reply.text.matchAll(/^(argus_\S+) (\S+)$/gm)].map(([, series, value]) => [series, Number(value)]),
  );
}

test("the scraper's token reads the metrics and nothing else; vendors and visitors read neither", async () => {
  const { url, visitor, maintainer, member } = arena.site;
  const callers = [
    visitor,
    apiClient(url, "wrong"),
    await member("vendor", "Lab"),
    apiClient(url, ARGUS_METRICS_TOKEN),
    maintainer,
  ];
  const codes = (path) => Promise.all(callers.map(async (caller) => (await caller.send("GET", path)).status));
  expect(await codes("/metrics")).toEqual([401, 401, 403, 200, 200]);
  expect(await codes("/status")).toEqual([401, 401, 403, 401, 200]);
});

test("workers, queues and calls are counted over all processes, and a run says when it has no worker", async () => {
  const { maintainer, addWorker, site, logLines } = arena.site;
  const benchmark = await arena.benchmark({ rows: stepwiseRows(5, 1) });
  const held = gate();
  let faults = 1;
  const model = await arena.endpoint(
    async (request) => {
      await held.passed;
      return faults-- > 0 ? { fault: "server_error" } : scriptedModel(1)(request);
    },
    { max_concurrency: 2 },
  );
  const id = await benchmark.submit(model);
  expect(await maintainer.get(`/runs/${id}`)).toMatchObject({ status: "queued", waiting_for_worker: true });
  expect(await scrape()).toMatchObject({ argus_workers: 0, 'argus_runs{status="queued"}': 1 });

  const workers = [await addWorker(), await addWorker()];
  await until(() => model.requests().length === 2);
  expect(await maintainer.get(`/runs/${id}`)).toMatchObject({ waiting_for_worker: false });
  expect((await status()).queues.find(({ endpoint }) => endpoint?.id === model.id)).toMatchObject({
    waiting: 3,
    active: 2,
    delayed: 0,
  });
  expect(await scrape()).toMatchObject({
    argus_workers: 2,
    [`argus_queue_jobs{queue="endpoint-${model.id}",state="waiting"}`]: 3,
  });

  held.open();
  await maintainer.waitFor(id);
  const total = (metrics, pattern) =>
    Object.entries(metrics).reduce((sum, [name, value]) => sum + (pattern.test(name) ? value : 0), 0);
  const metrics = await scrape();
  expect(total(metrics, /^argus_calls_total.*"endpoint"/)).toBe(model.requests().length);
  expect(total(metrics, /^argus_calls_total.*"judge"/)).toBe(5);
  expect(total(metrics, /^argus_call_faults_total.*"server_error"/)).toBe(1);
  expect(total(metrics, /^argus_call_duration_seconds_count/)).toBe(10);
  expect((await status()).recent_calls).toContainEqual(
    expect.objectContaining({ role: "judge", simulated: true, calls: 5, faults: {} }),
  );
  const story = logLines.map((line) => JSON.parse(line)).filter(({ run }) => run === id);
  expect(story.map(({ msg }) => msg)).toEqual(
    expect.arrayContaining(["run submitted", "run started", "call failed", "run completed"]),
  );

  for (const worker of workers) await worker.stop();
  expect((await status()).workers).toEqual([]);
  await site.pool.query(
    `INSERT INTO "WorkerHeartbeat" VALUES ('killed', 'host', 1, '0', 3, 0, now(), now() - interval '1 minute')`,
  );
  expect((await status()).workers).toMatchObject([{ id: "killed", alive: false }]);
  expect(await scrape()).toMatchObject({ argus_workers: 0 });
});

test("old calls are folded into the tally once, however many scrape at a time", async () => {
  const { db } = arena.site.site;
  const runId = await (await arena.benchmark()).submit(await arena.endpoint(scriptedModel()));
  await db.callTally.deleteMany();
  const calls = [
    [100, 60],
    [101, 30],
    [1000, 1],
    [2_000_000, 0],
  ].map(([latencyMs, minutesAgo]) => ({
    ...{
      id: `call-${latencyMs}`,
      runId,
      role: "reader",
      taskKey: "",
      charge: 0,
      images: 0,
      goldResults: 0,
      simulated: false,
    },
    latencyMs,
    inputTokens: 10,
    at: new Date(Date.now() - minutesAgo * 60_000),
  }));
  await db.call.createMany({ data: calls });
  const labels = 'role="reader",simulated="false"';
  const expected = {
    [`argus_calls_total{${labels}}`]: 4,
    [`argus_tokens_total{${labels},direction="input"}`]: 40,
    [`argus_call_duration_seconds_sum{${labels}}`]: 2001.201,
    ...Object.fromEntries(
      [
        [0.1, 1],
        [0.25, 2],
        [0.5, 2],
        [1, 3],
        [1800, 3],
        ["+Inf", 4],
      ].map(([le, count]) => [`argus_call_duration_seconds_bucket{${labels},le="${le}"}`, count]),
    ),
  };
  for (const metrics of await Promise.all([scrape(), scrape(), scrape()]))
    expect(metrics).toMatchObject(expected);
  await db.call.deleteMany({ where: { id: { in: ["call-100", "call-101"] } } });
  expect(await scrape()).toMatchObject(expected);
});

test("a key under another secret is reported", async () => {
  const { id } = await arena.endpoint(scriptedModel(), { api_key: "sk-one" });
  expect(await status()).toMatchObject({ unreadable_keys: 0 });
  await arena.site.site.db.endpointCredential.updateMany({
    where: { endpointId: id },
    data: { sealedKey: "v1.other" },
  });
  expect(await status()).toMatchObject({ unreadable_keys: 1 });
});
