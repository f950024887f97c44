import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { apiClient } from "@/test/support/api-client";
import { runCli, spawnCli } from "@/test/support/cli";
import { createDataDir } from "@/test/support/database";
import { freePort } from "@/test/support/free-port";
import { databasePids, partPid, stillRunning } from "@/test/support/processes";

vi.setConfig({ testTimeout: 180_000 });
const PATIENTLY = { timeout: 60_000, interval: 200 };
const TOKEN = ["token", "--email", "vendor@example.com", "--role", "vendor", "--org", "Example Lab"];

let settings;
const started = [];

beforeEach(async () => {
  settings = { ARGUS_DATA_DIR: await createDataDir(), PORT: `${await freePort()}` };
});
afterEach(async () => {
  await Promise.all(started.splice(0).map((command) => command.destroy()));
  await expect.poll(() => databasePids(settings.ARGUS_DATA_DIR), PATIENTLY).toEqual([]);
  rmSync(settings.ARGUS_DATA_DIR, { recursive: true });
});

async function launch(name, extra = {}) {
  const command = spawnCli([name], { ...settings, ...extra });
  started.push(command);
  await command.waitFor(/is ready/);
  return command;
}

const get = (path) => fetch(`http://127.0.0.1:${settings.PORT}${path}`);
const health = async () => (await get("/api/health")).status;

async function processesOf(site) {
  await expect.poll(() => databasePids(settings.ARGUS_DATA_DIR), PATIENTLY).toHaveLength(1);
  const [database] = databasePids(settings.ARGUS_DATA_DIR);
  return { web: partPid(site.pid, "web"), worker: partPid(site.pid, "worker"), database };
}

test("start serves the site, refuses a second start, and Ctrl-C leaves no process", async () => {
  const site = await launch("start");
  const [link] = await site.waitFor(/(?<=one-time link:\s+)http\S+/);
  expect((await fetch(link)).status).toBe(200);
  expect(await health()).toBe(200);
  expect(await runCli(TOKEN, settings)).toMatchObject({ code: 0 });

  const second = await runCli(["start"], { ...settings, PORT: `${await freePort()}` });
  expect(second).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Argusboard is already running.*\n$/),
  });

  const pids = Object.values(await processesOf(site));
  expect(stillRunning(pids)).toHaveLength(3);
  const { code, stderr } = await site.ctrlC();
  expect(code).toBe(0);
  expect(stderr).not.toContain("starting it again");
  await expect.poll(() => stillRunning(pids)).toEqual([]);
});

test("each process comes back after kill -9, and all end when the supervisor is killed", async () => {
  const site = await launch("start");
  for (const part of ["web", "worker", "database"]) {
    const killed = (await processesOf(site))[part];
    process.kill(killed, "SIGKILL");
    await expect.poll(async () => (await processesOf(site))[part] ?? killed, PATIENTLY).not.toBe(killed);
    await expect.poll(health, PATIENTLY).toBe(200);
  }

  const pids = Object.values(await processesOf(site));
  await site.kill("SIGKILL");
  await expect.poll(() => stillRunning(pids), PATIENTLY).toEqual([]);
  const again = await launch("start");
  expect(await health()).toBe(200);
  expect(await again.kill("SIGTERM")).toMatchObject({ code: 0 });
});

test("web and worker run apart on the embedded database, and either may stop first", async () => {
  const worker = await launch("worker");
  const web = await launch("web");
  expect(await worker.ctrlC()).toMatchObject({ code: 0 });
  expect(await health()).toBe(200);
  expect(await web.ctrlC()).toMatchObject({ code: 0 });
});

test("the demo runs the simulated models in its own folder, whatever DATABASE_URL says", async () => {
  const DATABASE_URL = `postgresql://board@127.0.0.1:${await freePort()}/board`;
  const ARGUS_METRICS_TOKEN = "a-token-for-the-scraper";
  const demo = await launch("demo", { DATABASE_URL, ARGUS_METRICS_TOKEN });
  const scraper = apiClient(`http://127.0.0.1:${settings.PORT}`, ARGUS_METRICS_TOKEN);
  await expect
    .poll(async () => (await scraper.send("GET", "/metrics")).text, { ...PATIENTLY, interval: 1000 })
    .toContain('argus_call_duration_seconds_count{role="judge",simulated="true"}');
  expect(await demo.ctrlC()).toMatchObject({ code: 0 });
  expect(existsSync(join(settings.ARGUS_DATA_DIR, "demo", "secret"))).toBe(true);
  expect(existsSync(join(settings.ARGUS_DATA_DIR, "secret"))).toBe(false);
});
