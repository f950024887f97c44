import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { checkBackup } from "@/lib/operations/backups/check-backup";
import { createSetupLink } from "@/lib/operations/people/create-setup-link";
import { signIn } from "@/lib/operations/people/sign-in";
import { signUp } from "@/lib/operations/people/sign-up";
import { OPERATOR } from "@/lib/operations/context";
import { openSite } from "@/lib/operations/open-site";
import { findPackageRoot } from "@/lib/platform/package-root";
import { apiClient, until } from "@/test/support/api-client";
import { gate, openArena } from "@/test/support/arena";
import { backUp, repack, restore } from "@/test/support/backups";
import { runCli } from "@/test/support/cli";
import { createDataDir, createTestDatabase, ON_SERVERS, withClient } from "@/test/support/database";
import { boardsAreRanked, recordSite } from "@/test/support/record-site";
import { scriptedModel } from "@/test/support/scripted";
import { startTestSite, TEST_SECRET } from "@/test/support/site";

const ACCOUNT = { email: "vendor@example.com", password: "a vendor's password" };
const AWKWARD = 'Quote " slash \\ tab \t line\r\nNULL {a,b} \u2028 🧪';
const KEY = "sk-kept-through-a-move";
const OTHER_SECRET = "another secret, for another site";

const arena = openArena();
const folder = mkdtempSync(join(tmpdir(), "argus-backup-"));
const file = join(folder, "site.zip");
let made = 0;
const newFile = () => join(folder, `${++made}.zip`);
let readings, unfinished, slow, held;

beforeAll(async () => {
  const { maintainer, visitor, site } = arena.site;
  await signUp(visitor.ctx, "127.0.0.1", { ...ACCOUNT, organization: "Example Lab" });
  const benchmark = await arena.benchmark();
  const awkward = await arena.endpoint(async (request) => `${await scriptedModel()(request)}\n${AWKWARD}`);
  const finished = await benchmark.submit(awkward, { modes: ["multimodal", "text"] });
  await maintainer.waitFor(finished);
  await maintainer.post(`/runs/${finished}/publish`);
  await until(() => boardsAreRanked(site));
  readings = await recordSite(maintainer);

  held = gate();
  slow = await arena.endpoint(
    async (request) => {
      if (request.messages.length > 1) await held.passed;
      return scriptedModel(0.5)(request);
    },
    { api_key: KEY },
  );
  unfinished = await benchmark.submit(slow);
  await until(() => slow.requests().length === 4);
  await backUp(site.settings.databaseUrl, file);
  await maintainer.post(`/runs/${unfinished}/cancel`);
  held.open();
});
afterAll(() => rmSync(folder, { recursive: true }));

async function emptyDatabase({ onTestFinished }) {
  const database = await createTestDatabase();
  onTestFinished(() => database.close());
  return database;
}

const query = (url, sql) => withClient(url, async (client) => (await client.query(sql)).rows);

async function tablesIn(archive) {
  let tables;
  await repack(archive, newFile(), (files) => void (tables = files));
  const compared = Object.entries(tables).filter(([name]) => /^tables\/(?!AuditEvent)/.test(name));
  return Object.fromEntries(compared.map(([name, text]) => [name, text.split("\n").sort()]));
}

// With ARGUS_TEST_DATABASE_URL this goes from Postgres to the embedded database and back.
test("a site that moves twice keeps its boards, transcripts, sign-ins and keys, and its run goes on", async (context) => {
  const ARGUS_DATA_DIR = await createDataDir();
  context.onTestFinished(() => rmSync(ARGUS_DATA_DIR, { recursive: true }));
  const embedded = { ARGUS_DATA_DIR, ARGUS_SECRET: TEST_SECRET };
  expect(await runCli(["restore", file], embedded)).toMatchObject({ code: 0, stderr: "" });
  expect(await runCli(["backup", folder], { ARGUS_DATA_DIR })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("set ARGUS_SECRET"),
  });
  const moved = (await runCli(["backup", folder], embedded)).stdout.trim();
  expect(statSync(moved).mode & 0o777).toBe(0o600);
  expect(await tablesIn(moved)).toEqual(await tablesIn(file));

  const database = await emptyDatabase(context);
  await restore(database.databaseUrl, moved);
  const there = await startTestSite({ database, workers: 0 });
  context.onTestFinished(() => there.close());
  const oldToken = apiClient(there.url, arena.site.maintainer.token);
  expect(JSON.stringify(readings)).toContain(JSON.stringify(AWKWARD).slice(1, -1));
  expect(await recordSite(oldToken)).toEqual(readings);
  await expect(signIn(there.visitor.ctx, "127.0.0.1", ACCOUNT)).resolves.toHaveProperty("userId");
  await expect(there.site.db.auditEvent.deleteMany()).rejects.toThrow(/append-only/);
  const shape = `SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace ORDER BY 1`;
  expect(await query(database.databaseUrl, shape)).toEqual(
    await query(arena.site.site.settings.databaseUrl, shape),
  );

  const before = slow.requests().length;
  await there.addWorker();
  expect((await oldToken.waitFor(unfinished)).cells[0].score).toBe(50);
  // Two problems of three steps, whose first steps were answered before the backup.
  const keys = slow
    .requests()
    .slice(before)
    .map(({ headers }) => headers.authorization);
  expect(keys).toEqual(Array(4).fill(`Bearer ${KEY}`));
}, 180_000);

test("a backup made amid writes shows one moment", async () => {
  const { pool, settings } = arena.site.site;
  let writing = true;
  const writer = (async () => {
    for (let n = 0; writing; n++) {
      await pool.query(`WITH first AS (INSERT INTO "HiddenReportedTable" VALUES ('pair-${n}'))
        INSERT INTO "SiteSetting" VALUES ('pair-${n}', 'null')`);
    }
  })();
  await until(() => arena.site.site.db.siteSetting.findUnique({ where: { key: "pair-1" } }));
  const busy = newFile();
  await backUp(settings.databaseUrl, busy).finally(() => (writing = false));
  await writer;
  const tables = await tablesIn(busy);
  const pairs = (table) => tables[`tables/${table}.jsonl`].join().match(/pair-\d+/g);
  expect(pairs("SiteSetting")).toEqual(pairs("HiddenReportedTable"));
  await checkBackup(settings.packageRoot, busy);
});

test("a backup never replaces a file, and leaves none when it fails", async () => {
  const { databaseUrl } = arena.site.site.settings;
  await expect(backUp(databaseUrl, file)).rejects.toThrow(/exists already/);
  await expect(backUp(databaseUrl, join(folder, "missing", "site.zip"))).rejects.toThrow(/Cannot write to/);
  const nowhere = await runCli(["backup", folder], { ARGUS_DATA_DIR: join(folder, "typo") });
  expect(nowhere).toMatchObject({ code: 1, stderr: expect.stringMatching(/^There is no site in/) });
  expect(readdirSync(folder).filter((name) => !name.endsWith(".zip"))).toEqual([]);
});

const editManifest = (change) => (files) => {
  const manifest = JSON.parse(files["manifest.json"]);
  change(manifest);
  files["manifest.json"] = JSON.stringify(manifest);
};
const editTable = (table, change) => (files) => {
  files[`tables/${table}.jsonl`] = change(files[`tables/${table}.jsonl`]);
};

describe("a restore that is refused changes nothing", () => {
  let database;
  const ledger = () =>
    query(
      database.databaseUrl,
      `SELECT id, (SELECT count(*) FROM "User") AS users FROM _prisma_migrations ORDER BY id`,
    );
  beforeAll(async () => void (database = await createTestDatabase()));
  afterAll(() => database.close());

  async function expectRefusal(archive, message, settings) {
    const before = await ledger();
    await expect(restore(database.databaseUrl, archive, settings)).rejects.toThrow(message);
    expect(await ledger()).toEqual(before);
  }

  test.each([
    ["a newer format", editManifest((m) => m.format_version++), /newer release/],
    [
      "a newer schema",
      editManifest((m) => m.migrations.push({ name: "9999_later", checksum: "" })),
      /newer release.*9999_later/,
    ],
    [
      "another build's schema",
      editManifest((m) => (m.migrations[0].checksum = "0")),
      /another version of migration/,
    ],
    ["a table left out", editManifest((m) => m.tables.shift()), /damaged: it lists no table/],
    ["a missing file", (files) => void delete files["tables/Answer.jsonl"], /Answer.jsonl is missing/],
    [
      "a lost row",
      editTable("Answer", (text) => text.slice(text.indexOf("\n"))),
      /Answer.jsonl has \d+ rows, not/,
    ],
    [
      "a bad value",
      editTable("Answer", (text) => text.replace('"answered"', '"rubric"')),
      /^(?!.*rubric).*refuses a row of tables\/Answer/,
    ],
    ["a broken reference", editTable("Answer", (text) => text.replace('["', '["x')), /Answer_runId_fkey/],
    ["another kind of zip", () => ({ "dataset.jsonl": "{}" }), /not a whole Argusboard backup/],
  ])("%s", async (_, edit, message) => expectRefusal(await repack(file, newFile(), edit), message));

  test("a file that was cut short, or has a wrong checksum", async () => {
    const [cut, changed, bytes] = [newFile(), newFile(), readFileSync(file)];
    writeFileSync(cut, bytes.subarray(0, -100));
    await expectRefusal(cut, /not a whole Argusboard backup/);
    // In the zip's directory an entry's checksum is 30 bytes before its name.
    bytes[bytes.lastIndexOf("tables/Answer.jsonl") - 30] ^= 1;
    writeFileSync(changed, bytes);
    const dryRun = await runCli(["restore", changed, "--dry-run"], {
      ARGUS_DATA_DIR: join(folder, "unmade"),
    });
    expect(dryRun).toMatchObject({ code: 1, stderr: expect.stringMatching(/^The backup is damaged.*\n$/) });
    expect(existsSync(join(folder, "unmade"))).toBe(false);
  });

  test("a wrong secret", () => expectRefusal(file, /ARGUS_SECRET is not the one/, { secret: OTHER_SECRET }));

  test("a running worker; but a site that was only started gives way, once", async () => {
    const site = openSite({ ...arena.site.site.settings, ...database });
    await createSetupLink({ ...site, actor: OPERATOR });
    await site.db.workerHeartbeat.create({
      data: { id: "a", host: "a", pid: 1, release: "", callsInFlight: 0, memoryBytes: 0 },
    });
    await expectRefusal(file, /worker is running/);
    await site.db.workerHeartbeat.deleteMany().finally(() => site.close());

    const { keys } = await restore(database.databaseUrl, file, { secret: OTHER_SECRET, secretLost: true });
    expect(keys.remaining).toEqual([`the key of endpoint ${slow.id}`]);
    await expectRefusal(file, /holds data already/);
  });
});

test("an older backup that was zipped again gets the later migrations, after its rows", async (context) => {
  const packageRoot = join(folder, "later-release");
  context.onTestFinished(() => rmSync(packageRoot, { recursive: true }));
  cpSync(join(findPackageRoot(), "prisma/migrations"), join(packageRoot, "prisma/migrations"), {
    recursive: true,
  });
  mkdirSync(join(packageRoot, "prisma/migrations/9999_later"));
  writeFileSync(
    join(packageRoot, "prisma/migrations/9999_later/migration.sql"),
    `ALTER TABLE "User" ADD shout text; UPDATE "User" SET shout = upper(email); ALTER TABLE "User" ALTER shout SET NOT NULL`,
  );
  const zippedAgain = await repack(file, newFile(), (files) =>
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [`site/${name}`, `\ufeff${text.replaceAll("\n", "\r\n")}`]),
    ),
  );
  const { databaseUrl } = await emptyDatabase(context);
  const restored = await restore(databaseUrl, zippedAgain, {
    packageRoot,
    secret: OTHER_SECRET,
    previousSecret: TEST_SECRET,
  });
  expect(restored).toMatchObject({ applied: ["9999_later"], keys: { resealed: 1, remaining: [] } });
  expect(await query(databaseUrl, `SELECT shout FROM "User"`)).toContainEqual({
    shout: "VENDOR@EXAMPLE.COM",
  });
});

test.skipIf(ON_SERVERS)(
  "a generated secret travels: a new data folder adopts it, and under ARGUS_SECRET the keys are sealed anew",
  async (context) => {
    const [first, second] = [await createDataDir(), await createDataDir()];
    context.onTestFinished(() => [first, second].forEach((dataDir) => rmSync(dataDir, { recursive: true })));
    writeFileSync(join(first, "secret"), TEST_SECRET);
    expect(await runCli(["restore", file], { ARGUS_DATA_DIR: first })).toMatchObject({ code: 0 });
    const withSecret = (await runCli(["backup", newFile()], { ARGUS_DATA_DIR: first })).stdout.trim();
    await repack(file, newFile(), (files) => void expect(JSON.stringify(files)).not.toContain(TEST_SECRET));

    expect(await runCli(["restore", withSecret], { ARGUS_DATA_DIR: second })).toMatchObject({
      code: 0,
      stderr: "",
    });
    expect(readFileSync(join(second, "secret"), "utf8").trim()).toBe(TEST_SECRET);
    const { databaseUrl } = await emptyDatabase(context);
    expect(await restore(databaseUrl, withSecret, { secret: OTHER_SECRET })).toMatchObject({
      keys: { resealed: 1, current: 1, remaining: [] },
      sessionsKept: false,
    });
  },
  180_000,
);
