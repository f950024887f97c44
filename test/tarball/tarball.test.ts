import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findPackageRoot } from "@/lib/platform/package-root";
import { startSimulator } from "@/simulator/start-simulator";
import { apiClient } from "@/test/support/api-client";
import { spawnProgram } from "@/test/support/cli";
import { freePort } from "@/test/support/free-port";
import {
  appointGraders,
  register,
  scriptedJudge,
  scriptedModel,
  scriptedReader,
} from "@/test/support/scripted";

const folder = mkdtempSync(join(tmpdir(), "argus-tarball-"));
const installed = join(folder, "node_modules", "argusboard");

async function succeed(program, args, cwd = folder) {
  const { code, stdout, stderr } = await spawnProgram(program, args, {}, cwd).exited;
  expect(code, stderr).toBe(0);
  return stdout.trim();
}
const argusboard = (...args) => succeed("npx", ["--no", "argusboard", ...args]);

/** ARGUS_TEST_PACKAGE names something else to install, such as a git URL. */
async function packageToInstall() {
  if (process.env.ARGUS_TEST_PACKAGE) return process.env.ARGUS_TEST_PACKAGE;
  await succeed("npm", ["pack", "--pack-destination", folder], findPackageRoot());
  return `./${readdirSync(folder).find((name) => name.endsWith(".tgz"))}`;
}

beforeAll(async () => {
  writeFileSync(join(folder, "package.json"), "{}");
  await succeed("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", await packageToInstall()]);
}, 1_200_000);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the command imports no package that is only a development dependency", () => {
  const { dependencies } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  const scripts = readdirSync(join(installed, "dist"), { recursive: true }).filter((name) =>
    name.endsWith(".js"),
  );
  const code = scripts.map((name) => readFileSync(join(installed, "dist", name), "utf8")).join("\n");
  const imported = new Set(
    code.match(/(?<=^(?:import|import .* from|} from) "|\bimport\(")(@[\w-]+\/)?\w[\w.-]*(?=["/])/gm),
  );
  expect(imported).toContain("commander");
  expect([...imported].filter((name) => !(name in dependencies) && !builtinModules.includes(name))).toEqual(
    [],
  );
});

test(
  "installed outside the checkout, it runs the main job with no build step",
  { timeout: 400_000 },
  async ({ onTestFinished }) => {
    const simulator = await startSimulator({
      models: { half: scriptedModel(0.5), judge: scriptedJudge(), reader: scriptedReader },
    });
    onTestFinished(() => simulator.close());
    const origin = `http://127.0.0.1:${await freePort()}`;
    const settings = { PORT: new URL(origin).port, ARGUS_ALLOW_HOSTS: "127.0.0.1" };
    const site = spawnProgram("npx", ["--no", "argusboard", "start"], settings, folder);
    onTestFinished(() => site.ctrlC());
    await site.waitFor(/is ready/);
    expect(site.output.stderr).not.toMatch(/Building|Installing/);

    const member = async (role) =>
      apiClient(
        origin,
        await argusboard("token", "--email", `${role}@example.com`, "--role", role, "--org", `The ${role}s`),
      );
    const [maintainer, vendor] = [await member("maintainer"), await member("vendor")];
    await argusboard("import", join(installed, "examples", "chemistry"), "--benchmark", "chemistry");
    await appointGraders(maintainer, simulator, "chemistry");
    const endpoint = await register(vendor, simulator, "half");
    const cell = { modes: ["multimodal"], protocols: ["full_problem"] };
    const { id } = await vendor.post("/runs", { benchmark: "chemistry", split: "dev", endpoint, ...cell });
    await maintainer.post(`/runs/${id}/admit`);
    await vendor.waitFor(id);
    await maintainer.post(`/runs/${id}/publish`);
    const query = "?split=dev&mode=multimodal&protocol=full_problem";
    const { entries } = await apiClient(origin).get(`/benchmarks/chemistry/leaderboard${query}`);
    expect(entries).toMatchObject([{ run: id, score: 50 }]);

    const page = await (await fetch(`${origin}/benchmarks/chemistry${query}`)).text();
    for (const link of [new RegExp(`/runs/${id}`), /\/_next\/static\/[^"]+\.css/]) {
      expect((await fetch(`${origin}${link.exec(page)[0]}`)).status).toBe(200);
    }
    expect((await maintainer.send("GET", "/metrics")).text).toContain("\nargus_workers 1\n");
    expect(await argusboard("restore", await argusboard("backup"), "--dry-run")).toMatch(
      /^The backup is whole/,
    );

    // npx does not pass SIGTERM on, as a service manager would need.
    await site.kill("SIGTERM");
    await expect(fetch(origin)).rejects.toThrow();
  },
);
