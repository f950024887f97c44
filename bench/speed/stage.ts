import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { apiClient } from "@/test/support/api-client";
import { runCli, spawnCli } from "@/test/support/cli";
import { createDataDir } from "@/test/support/database";
import { freePort } from "@/test/support/free-port";
import { startPostgres, startRedis } from "@/test/support/services";
import { CONCURRENCY, PROTOCOLS } from "./standard-job";

/** Linux only, since it reads /proc. */
export function usageOf(pid: number): { cpuMs: number; peakMiB: number } {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  const peakKiB = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
  return { cpuMs: (Number(user) + Number(system)) * 10, peakMiB: Number(peakKiB) / 1024 };
}

export type Stage = Awaited<ReturnType<typeof openStage>>;

/** The built product as an operator runs it, one web and one worker process, beside a simulator. */
export async function openStage(storage: "services" | "embedded") {
  const services = storage === "services" ? [await startPostgres({ durable: true }), await startRedis()] : [];
  const dataDir =
    storage === "services" ? mkdtempSync(join(tmpdir(), "argus-bench-")) : await createDataDir();
  const settings = {
    ARGUS_DATA_DIR: dataDir,
    DATABASE_URL: services[0]?.url ?? "",
    REDIS_URL: services[1]?.url ?? "",
    ARGUS_SECRET: "a secret for benchmarks and nothing else",
    ARGUS_ALLOW_HOSTS: "127.0.0.1",
    PORT: String(await freePort()),
  };
  async function command(...args: string[]): Promise<string> {
    const { code, stdout, stderr } = await runCli(args, settings);
    if (code !== 0) throw new Error(`argusboard ${args[0]} failed: ${stderr}`);
    return stdout.trim();
  }
  const simulator = fork(join(import.meta.dirname, "simulator-process.ts"));
  const origin = `http://127.0.0.1:${(await once(simulator, "message"))[0]}`;
  const url = `http://127.0.0.1:${settings.PORT}`;
  const token = await command(
    "token",
    "--email",
    "bench@example.com",
    "--role",
    "maintainer",
    "--org",
    "Bench",
  );
  const api = apiClient(url, token.split("\n").at(-1));
  const web = spawnCli(["web"], settings);
  const worker = spawnCli(["worker"], settings);
  const abandon = () => [web, worker].forEach((program) => program.destroy());
  process.once("exit", abandon);
  await Promise.all([web.waitFor(/\/setup\//), worker.waitFor(/The worker is ready/)]);

  async function endpoint(model: string, fields = {}): Promise<string> {
    const fixed = { api: "openai_chat", base_url: `${origin}/v1`, max_concurrency: CONCURRENCY };
    return (await api.post("/endpoints", { name: model, model, ...fixed, ...fields })).id;
  }
  async function callsSoFar(): Promise<number> {
    simulator.send("calls");
    const [calls] = await once(simulator, "message");
    return Object.entries<number>(calls).reduce(
      (sum, [model, count]) => sum + (model === "hanging" ? 0 : count),
      0,
    );
  }
  async function submit(benchmark: string, endpointId: string, fields = {}): Promise<string> {
    const request = { benchmark, split: "dev", endpoint: endpointId, modes: ["text"], protocols: PROTOCOLS };
    return (await api.post("/runs", { ...request, ...fields })).id;
  }

  return {
    api,
    url,
    origin,
    settings,
    endpoint,
    submit,
    workerUsage: () => usageOf(worker.pid),
    lostLocks: () => worker.output.stderr.split("lost its lock").length - 1,

    async addBenchmark(slug: string, files: Record<string, string | Buffer>, judge: string): Promise<void> {
      const folder = join(dataDir, slug, "dev");
      for (const [name, data] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), data);
      }
      await command("import", folder, "--benchmark", slug);
      await api.put(`/benchmarks/${slug}/grading`, { judges: [await endpoint(judge)] });
    },

    /** From the first submission until the worker logs that the last run's scores are saved. */
    async timeRuns(benchmark: string, endpointIds: string[], fields = {}) {
      const before = { calls: await callsSoFar(), ...usageOf(worker.pid) };
      const started = Date.now();
      const ids = await Promise.all(endpointIds.map((id) => submit(benchmark, id, fields)));
      for (const id of ids) {
        while (!new RegExp(`${id}.*run (completed|paused)`).test(worker.output.stderr)) await sleep(10);
      }
      const seconds = (Date.now() - started) / 1000;
      const { cpuMs, peakMiB } = usageOf(worker.pid);
      const calls = (await callsSoFar()) - before.calls;
      for (const id of ids) {
        const { cells, pause_reason } = await api.get(`/runs/${id}`);
        if (cells.length === 0 || cells.some(({ score }) => score !== 50)) {
          throw new Error(`A run did not get its scripted score. ${pause_reason ?? ""}`);
        }
      }
      return { ids, seconds, calls, cpuMsPerCall: (cpuMs - before.cpuMs) / calls, peakMiB };
    },

    async close(): Promise<void> {
      simulator.disconnect();
      await Promise.all([web.kill(), worker.kill()]);
      process.off("exit", abandon);
      await Promise.all(services.map((service) => service.close()));
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

export async function onStage(storage: "services" | "embedded", work: (stage: Stage) => Promise<void>) {
  const stage = await openStage(storage);
  await work(stage).finally(stage.close);
}
