import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { runCli, spawnCli } from "@/test/support/cli";
import { createTestDatabase, ON_SERVERS } from "@/test/support/database";
import { freePort } from "@/test/support/free-port";
import { databasePids } from "@/test/support/processes";

const ARGUS_SECRET = "a secret that is only for tests";
const tokenFor = (email) => ["token", "--email", email, "--role", "maintainer", "--org", "Example Lab"];

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "argus-commands-"))));
afterEach(() => rmSync(folder, { recursive: true, force: true }));

function expectOneLine({ code, stdout, stderr }, pattern) {
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(pattern)]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
}

test.skipIf(ON_SERVERS)(
  "commands started together on a new data folder share one database, and leave no process",
  async () => {
    const ARGUS_DATA_DIR = join(folder, "data");
    const [first, second, migrated] = await Promise.all([
      runCli(tokenFor("first@example.com"), { ARGUS_DATA_DIR }),
      runCli(tokenFor("second@example.com"), { ARGUS_DATA_DIR }),
      runCli(["migrate"], { ARGUS_DATA_DIR }),
    ]);
    for (const result of [first, second])
      expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\S{32,}\n$/) });
    expect(migrated).toMatchObject({ code: 0, stdout: expect.stringContaining("up to date") });
    await expect.poll(() => databasePids(ARGUS_DATA_DIR), { timeout: 10_000 }).toEqual([]);
    expect(statSync(ARGUS_DATA_DIR).mode & 0o777).toBe(0o700);
    expect(statSync(join(ARGUS_DATA_DIR, "secret")).mode & 0o777).toBe(0o600);

    const secret = readFileSync(join(ARGUS_DATA_DIR, "secret"), "utf8");
    expect(await runCli(["migrate"], { ARGUS_DATA_DIR })).toMatchObject({
      stdout: "The database is up to date.\n",
    });
    expect(readFileSync(join(ARGUS_DATA_DIR, "secret"), "utf8")).toBe(secret);
  },
  120_000,
);

test("a worker runs alone, other commands work beside it, and SIGTERM ends it cleanly", async ({
  onTestFinished,
}) => {
  const database = await createTestDatabase();
  const settings = { DATABASE_URL: database.databaseUrl, REDIS_URL: database.redisUrl ?? "", ARGUS_SECRET };
  const worker = spawnCli(["worker"], settings);
  onTestFinished(() => worker.destroy().then(database.close));
  await worker.waitFor(/worker is ready/);
  expectOneLine(await runCli(tokenFor("not an address"), settings), /^email: /);
  expect(await runCli(tokenFor("maintainer@example.com"), settings)).toMatchObject({ code: 0 });
  expect(await worker.kill("SIGTERM")).toMatchObject({ code: 0 });
});

test.each([
  [{ PORT: "http" }, /^Bad setting: PORT/],
  [{ DATABASE_URL: "mysql://localhost/board", ARGUS_SECRET }, /^Bad setting: DATABASE_URL/],
])("the setting %j gets one line", async (settings, line) => {
  expectOneLine(await runCli(["start"], { ARGUS_DATA_DIR: folder, ...settings }), line);
});

test("a data folder that is a file gets one line", async () => {
  writeFileSync(join(folder, "file"), "");
  expectOneLine(
    await runCli(["start"], { ARGUS_DATA_DIR: join(folder, "file") }),
    /^Bad setting: ARGUS_DATA_DIR/,
  );
});

test("a taken port gets one line", async ({ onTestFinished }) => {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const PORT = `${other.address().port}`;
  expectOneLine(
    await runCli(["start"], { ARGUS_DATA_DIR: folder, PORT }),
    new RegExp(`^Port ${PORT} is in use`),
  );
});

test("a Postgres that does not answer gets one line, without its password", async () => {
  const DATABASE_URL = `postgresql://board:hunter2@127.0.0.1:${await freePort()}/board`;
  const result = await runCli(["migrate"], { DATABASE_URL, ARGUS_SECRET });
  expectOneLine(result, /^Cannot connect to Postgres.*check DATABASE_URL/);
  expect(result.stderr).not.toContain("hunter2");
});
