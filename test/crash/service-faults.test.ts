import { afterAll, beforeAll, expect, test } from "vitest";
import { runCli } from "@/test/support/cli";
import { migrateDatabase } from "@/test/support/database";
import { startPostgres, startRedis } from "@/test/support/services";
import { startTestSite } from "@/test/support/site";

const ARGUS_SECRET = "a secret that is only for tests";

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
  await migrateDatabase(postgres.url);
});
afterAll(() => postgres.close());

async function expectRefusal(settings, line) {
  const { code, stderr } = await runCli(["worker"], {
    DATABASE_URL: postgres.url,
    ARGUS_SECRET,
    ...settings,
  });
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(line)]);
  expect(code).toBe(1);
}

test.for([
  ["would evict jobs", ["--maxmemory-policy", "allkeys-lru"], /noeviction, not allkeys-lru/],
  ["wants a password", ["--requirepass", "only-for-tests"], /^Cannot use Redis/],
])("a Redis that %s gets one line", async ([, options, line], { onTestFinished }) => {
  const redis = await startRedis(options);
  onTestFinished(() => redis.close());
  await expectRefusal({ REDIS_URL: redis.url }, line);
});

test("a Redis that is down gets one line", async () => {
  const redis = await startRedis();
  await redis.close();
  await expectRefusal({ REDIS_URL: redis.url }, /^Cannot use Redis.*check REDIS_URL/);
});

test("a database that does not exist gets one line", async () => {
  await expectRefusal({ DATABASE_URL: `${postgres.url}_typo` }, /"postgres_typo" does not exist/);
});

test("a connection that forces another time zone gets one line, until the option is removed", async () => {
  await expectRefusal(
    { DATABASE_URL: `${postgres.url}?options=-c%20TimeZone%3DEurope/Paris` },
    /Europe\/Paris/,
  );
  await postgres.restart();
  expect(await runCli(["migrate"], { DATABASE_URL: postgres.url, ARGUS_SECRET })).toMatchObject({ code: 0 });
});

test("the status and the metrics still answer while Redis is down, and say so", async ({
  onTestFinished,
}) => {
  const redis = await startRedis();
  onTestFinished(() => redis.close());
  const site = await startTestSite({
    workers: 0,
    database: { databaseUrl: postgres.url, redisUrl: redis.url },
  });
  onTestFinished(() => site.close());
  expect(await site.maintainer.get("/status")).toMatchObject({ queue: { backend: "redis", ok: true } });
  await redis.stop();
  expect(await site.maintainer.get("/status")).toMatchObject({ queue: { ok: false }, queues: [] });
  expect((await site.maintainer.send("GET", "/metrics")).text).toContain("\nargus_queue_up 0\n");
});
