import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { splitPool } from "@/lib/operations/benchmarks/split-pool";
import { runCli } from "@/test/support/cli";
import { operatorContext } from "@/test/support/operator-context";
import { jsonl, packWriters, png, problemRow, splitFiles } from "@/test/support/pack-files";

const ctx = operatorContext();
const { folder, file, zip } = packWriters();
const newFolder = () => path.join(folder({}), "out");

const ROWS = Array.from({ length: 20 }, (_, index) => {
  const row = { ...problemRow(`P${index}`), solution: "UNKNOWN" };
  row.header_images[0].source = "UNKNOWN";
  Object.assign(row.subquestions[0], { oracle_result: "ORACLE", notes: "UNKNOWN" });
  return row;
});

function contents(top: string): Record<string, string> {
  const files = readdirSync(top, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => path.join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((name) => [path.relative(top, name), readFileSync(name, "latin1")]));
}
const allOf = (top: string) => Object.entries(contents(top)).flat().join("\n");

test("the public release holds nothing secret, and both import as the same questions", async () => {
  const out = newFolder();
  const report = await splitPool(ctx, folder(await splitFiles(ROWS)), { out });
  expect(report.splits.map(({ problems }) => problems)).toEqual([5, 11, 4]);

  const secrets = [
    "rubric",
    "It cools",
    "bent molecule",
    "ORACLE",
    "UNKNOWN",
    (await png("red")).toString("latin1"),
  ];
  for (const secret of secrets) {
    expect(allOf(path.join(report.full, "test"))).toContain(secret);
    expect(allOf(path.join(report.public, "test"))).not.toContain(secret);
  }
  expect([readdirSync(out), readdirSync(report.public)]).toEqual([
    ["full", "public"],
    ["dev", "test"],
  ]);
  for (const id of JSON.parse(contents(report.full)["private/instance_ids.json"])) {
    expect(allOf(report.public)).not.toContain(`"${id}"`);
  }

  const open = await importPack(ctx, report.public, { benchmark: "pool" });
  expect(open.warnings).toEqual([expect.stringMatching(/^test: no rubrics/)]);
  const full = await importPack(ctx, report.full, { benchmark: "pool" });
  expect(full.splits.map(({ changes }) => changes)).toEqual([
    [],
    ["answer_key"],
    expect.arrayContaining(["created"]),
  ]);
  expect(full.splits.every(({ runnable, modes }) => runnable && modes.includes("multimodal"))).toBe(true);
});

test("a zip of the pool gives the same files", async () => {
  const files = await splitFiles(ROWS);
  const [first, second] = [newFolder(), newFolder()];
  await splitPool(ctx, folder(files), { out: first });
  await splitPool(ctx, await zip(files), { out: second });
  expect(contents(second)).toEqual(contents(first));
});

test("a refusal or a dry run writes nothing", async () => {
  const out = newFolder();
  const twice = folder({ "dev/dataset.jsonl": jsonl(ROWS), "test/dataset.jsonl": jsonl([ROWS[0]]) });
  await expect(splitPool(ctx, twice, { out })).rejects.toThrow(/P0 is already used/);
  await expect(splitPool(ctx, file(jsonl(ROWS.slice(0, 3))), { out })).rejects.toThrow(/at least 4/);
  await expect(splitPool(ctx, file(jsonl(ROWS)), { out: twice })).rejects.toThrow(/new or empty folder/);
  const maintainer = { actor: { kind: "member", role: "maintainer" } };
  await expect(splitPool(maintainer, twice, { out })).rejects.toMatchObject({ code: "forbidden" });

  const { code, stdout } = await runCli(
    ["split", file(jsonl(ROWS)), "--out", out, "--dry-run", "--json"],
    {},
  );
  expect([code, JSON.parse(stdout).splits[1].problems]).toEqual([0, 11]);
  expect(existsSync(out)).toBe(false);
});
