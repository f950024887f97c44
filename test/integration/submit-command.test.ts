import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startSimulator } from "@/simulator/start-simulator";
import { openArena, stepwiseRows } from "@/test/support/arena";
import { spawnCli } from "@/test/support/cli";
import { scriptedModel } from "@/test/support/scripted";

const arena = openArena();
const folder = mkdtempSync(join(tmpdir(), "argus-submit-"));
const dataDir = join(folder, "data");
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function vendorsCi(player, visibility = "public", fields = {}) {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 2), visibility });
  const vendor = await arena.site.member("vendor", `Vendor of ${benchmark.slug}`);
  const { model } = await arena.endpoint(player, fields, vendor);
  // A CI job often has settings of its own under these names.
  const settings = {
    ARGUS_SITE: `${arena.site.url}/`,
    ARGUS_TOKEN: vendor.token,
    ARGUS_DATA_DIR: dataDir,
    PORT: "none",
  };
  const command = (args, change = {}) => spawnCli(["submit", ...args], { ...settings, ...change });
  const run = ["--benchmark", benchmark.slug, "--split", "main", "--endpoint", model, "--modes", "text"];
  return { benchmark, vendor, command, submit: (...args) => command([...run, ...args]) };
}

async function admit(program) {
  const [, id] = await program.waitFor(/\/runs\/(\S+)\n/);
  await arena.site.maintainer.post(`/runs/${id}/admit`);
  return id;
}

test("--wait --json follows a run through admission to its scores, and opens no database", async () => {
  const { submit, command } = await vendorsCi(scriptedModel(0.5));
  const program = submit("--protocols", "full_problem, sequential_carry", "--wait", "--json");
  const id = await admit(program);
  const { code, stdout, stderr } = await program.exited;
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    id,
    status: "completed",
    cells: [{ score: 50 }, { score: 50 }],
  });
  expect(stderr).toContain("4/4 completed");
  expect(existsSync(dataDir)).toBe(false);
  expect((await command(["--run", id]).exited).stdout).toMatch(/Simulated.*\n +text +full_problem +50\.0/);
});

test("a refused key is 2 at preflight, and a pause 4; a cancelled run is 5", async () => {
  const locked = await startSimulator({ models: {}, apiKey: "right" });
  onTestFinished(locked.close);
  const fields = { base_url: locked.baseUrl(), api_key: "wrong" };
  const { submit, command, vendor } = await vendorsCi(scriptedModel(1), "public", fields);
  expect(await submit().exited).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("Preflight failed"),
  });
  expect((await vendor.get("/runs")).runs).toEqual([]);

  const program = submit("--no-preflight", "--wait");
  const id = await admit(program);
  expect(await program.exited).toMatchObject({
    code: 4,
    stdout: expect.stringContaining("Replace the endpoint's key"),
  });
  await vendor.post(`/runs/${id}/cancel`);
  expect((await command(["--run", id, "--wait"]).exited).code).toBe(5);
});

test("a held-out split needs --commit; a timeout is 6, and a spent quota 3", async () => {
  const { submit, benchmark, vendor } = await vendorsCi(scriptedModel(1), "held_out");
  const rule = {
    benchmark: benchmark.slug,
    split: "main",
    cells_per_period: 3,
    period_days: 7,
    cells_at_once: null,
  };
  await arena.site.maintainer.put("/limits/quotas", rule);
  expect(await submit().exited).toMatchObject({ code: 1, stderr: expect.stringContaining("Add --commit") });
  expect(JSON.parse((await submit("--commit", "--dry-run", "--json").exited).stdout)).toMatchObject({
    cells: 3,
  });
  expect((await submit("--commit", "--timeout", "0.002").exited).code).toBe(6);
  expect(await submit("--commit").exited).toMatchObject({
    code: 3,
    stderr: expect.stringContaining("0 left of 3"),
  });
  expect((await vendor.get("/runs")).runs).toHaveLength(1);
});

test("a bad token, site or mode gets one clear line", async () => {
  const { submit, command } = await vendorsCi(scriptedModel(1));
  const failures = await Promise.all([
    command(["--run", "x"], { ARGUS_TOKEN: "argus_wrong" }).exited,
    command(["--run", "x"], { ARGUS_SITE: `${arena.site.url}/elsewhere` }).exited,
    submit("--modes", "sound").exited,
  ]);
  expect(failures).toMatchObject(
    [
      /^The API token is not valid\.\n$/,
      /^.*did not answer as an Argusboard site.*\n$/,
      /^modes\.0: .*\n$/,
    ].map((line) => ({
      code: 1,
      stderr: expect.stringMatching(line),
    })),
  );
});
