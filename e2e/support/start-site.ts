import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCli, spawnCli } from "@/test/support/cli";
import { createDataDir, createTestDatabase } from "@/test/support/database";
import { freePort } from "@/test/support/free-port";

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

/** A real `argusboard start` with nothing in it. It needs `npm run build` first. */
export async function startSite(overrides: Record<string, string> = {}) {
  const store = await storage();
  const settings = {
    ...store.settings,
    PORT: String(await freePort()),
    ARGUS_ALLOW_HOSTS: "127.0.0.1",
    ARGUS_SIGN_UP_LIMIT: "1000",
    ...overrides,
  };
  const program = spawnCli(["start"], settings);
  // The site has a process group of its own, which would outlive a test run that is cut short.
  const abandon = () => void program.destroy();
  process.once("exit", abandon);
  async function stop() {
    await program.ctrlC();
    process.off("exit", abandon);
    await store.remove();
  }
  const [setupLink] = await program.waitFor(/http\S+\/setup\/\S+(?=\n)/).catch(async (error) => {
    await stop();
    throw error;
  });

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
    command,
    stop,
    /** All that the site has printed. */
    log: () => program.output.stdout + program.output.stderr,
    async token(role: "vendor" | "maintainer", org = `Token ${role}s`, email = `token-${role}@example.com`) {
      return (await command("token", "--email", email, "--role", role, "--org", org))
        .trim()
        .split("\n")
        .at(-1);
    },
  };
}
