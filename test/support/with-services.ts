/** Runs a command whose tests use a private Postgres, a private Redis and two workers. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { startPostgres, startRedis } from "./services";

const [command, ...args] = process.argv.slice(2);
const [postgres, redis] = [await startPostgres(), await startRedis()];
try {
  const child = spawn(command, args, {
    stdio: "inherit",
    env: {
      ...process.env,
      ARGUS_TEST_DATABASE_URL: postgres.url,
      ARGUS_TEST_REDIS_URL: redis.url,
      ARGUS_TEST_WORKERS: "2",
    },
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, "exit");
  process.exitCode = code ?? 1;
} finally {
  await Promise.all([postgres.close(), redis.close()]);
}
