import { randomBytes } from "node:crypto";
import { spawnCli } from "@/test/support/cli";
import { createPostgresDatabase } from "@/test/support/database";
import { freePort } from "@/test/support/free-port";
import { startPostgres, startRedis } from "@/test/support/services";
import { startRoundRobinProxy } from "./round-robin-proxy";

const WEB_PROCESSES = 2;
export const CLUSTER_WORKERS = 3;

/** Two web processes behind a proxy on `PORT`, and three workers, all started at once on an empty Postgres and Redis. */
export async function startCluster(given: Record<string, string>) {
  const [postgres, redis] = [await startPostgres(), await startRedis()];
  const settings = {
    DATABASE_URL: (await createPostgresDatabase(postgres.url)).url,
    REDIS_URL: redis.url,
    ARGUS_SECRET: randomBytes(32).toString("base64"),
    ARGUS_PUBLIC_URL: `http://127.0.0.1:${given.PORT}`,
    // No folder can be made here, so a process that wanted a disk would fail.
    ARGUS_DATA_DIR: "/dev/null/data",
    ...given,
    ARGUS_TRUSTED_PROXIES: String(Number(given.ARGUS_TRUSTED_PROXIES ?? 0) + 1),
  };
  const ports: number[] = [];
  while (ports.length < WEB_PROCESSES) ports.push(await freePort());
  const proxy = await startRoundRobinProxy(Number(given.PORT), ports);
  return {
    settings,
    programs: [
      ...ports.map((port) => spawnCli(["web"], { ...settings, PORT: String(port) })),
      ...Array.from({ length: CLUSTER_WORKERS }, () => spawnCli(["worker"], settings)),
    ],
    remove: () => Promise.all([proxy.close(), postgres.close(), redis.close()]),
  };
}
