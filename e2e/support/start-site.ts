import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCli, spawnCli } from "@/test/support/cli";
import { createDataDir, createTestDatabase } from "@/test/support/database";
import { freePort } from "@/test/support/free-port";
import { CLUSTER_WORKERS, startCluster } from "./start-cluster";

export type RunningSite = Awaited<ReturnType<typeof startSite>>;

/** The embedded database, unless ARGUS_TEST_DATABASE_URL and ARGUS_TEST_REDIS_URL name servers. */
async function storage() {
  const database = process.env.ARGUS_TEST_DATABASE_URL ? await createTestDatabase() : null;
  const dataDir = database ? await mkdtemp(join(tmpdir(), "argus-e2e-")) : await createDataDir();
  return {
    settings: {
      ARGUS_DATA_DIR: dataDir,
      DATABASE_URL: database?.databaseUrl ?? "",
      REDIS_URL: database?.redisUrl ?? "",
      ARGUS_SECRET: database ? randomBytes(32).toString("base64") : "",
    },
    async remove() {
      await database?.close();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

async function startAlone(given: Record<string, string>) {
  const store = await storage();
  const settings = { ...store.settings, ...given };
  return { settings, programs: [spawnCli(["start"], settings)], remove: store.remove };
}

/**
 * A real site with nothing in it: `argusboard start`, or with ARGUS_TEST_CLUSTER set, several web processes
 * and workers. It needs `npm run build` first.
 */
export async function startSite(overrides: Record<string, string> = {}) {
  const { settings, programs, remove } = await (process.env.ARGUS_TEST_CLUSTER ? startCluster : startAlone)({
    PORT: String(await freePort()),
    ARGUS_ALLOW_HOSTS: "127.0.0.1",
    ARGUS_SIGN_UP_LIMIT: "1000",
    ...overrides,
  });
  // Each program has a process group of its own, which would outlive a test run that is cut short.
  const abandon = () => programs.forEach((program) => void program.destroy());
  process.once("exit", abandon);
  async function stop() {
    await Promise.all(programs.map((program) => program.ctrlC()));
    process.off("exit", abandon);
    await remove();
  }
  const [setupLink] = await Promise.all(programs.map((program) => program.waitFor(/is ready/)))
    .then(() => programs[0].waitFor(/http\S+\/setup\/\S+(?=\n)/))
    .catch(async (error) => {
      await stop();
      throw error;
    });
  const log = () => programs.map(({ output }) => output.stdout + output.stderr).join("");

  /** The standard output of `argusboard ...args` on this site. */
  async function command(...args: string[]): Promise<string> {
    const { code, stdout, stderr } = await runCli(args, settings);
    if (code !== 0) throw new Error(`argusboard ${args[0]} failed: ${stderr}`);
    return stdout;
  }

  return {
    url: `http://127.0.0.1:${settings.PORT}`,
    setupLink,
    settings,
    workers: process.env.ARGUS_TEST_CLUSTER ? CLUSTER_WORKERS : 1,
    command,
    stop,
    /** All that the site has printed. */
    log,
    async token(role: "vendor" | "maintainer", org = `Token ${role}s`, email = `token-${role}@example.com`) {
      return (await command("token", "--email", email, "--role", role, "--org", org))
        .trim()
        .split("\n")
        .at(-1);
    },
  };
}
