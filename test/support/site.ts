import { OPERATOR, VISITOR, type Context } from "@/lib/operations/context";
import { openSite, type SiteOptions } from "@/lib/operations/open-site";
import { authenticateToken } from "@/lib/operations/people/authenticate-token";
import { issueOperatorToken } from "@/lib/operations/people/issue-operator-token";
import { createLog } from "@/lib/platform/log";
import { readSettings } from "@/lib/platform/settings";
import { startWorker } from "@/workers/start-worker";
import { apiClient } from "./api-client";
import { startApiServer } from "./api-server";
import { createTestDatabase, type TestDatabase } from "./database";

export const TEST_SECRET = "a secret for tests and nothing else";

export interface TestSiteOptions extends SiteOptions {
  workers?: number;
  environment?: Record<string, string>;
  database?: TestDatabase;
}

/** A whole site in this process: a real database and queue, the API on a socket, and workers. */
export async function startTestSite(options: TestSiteOptions = {}) {
  const { workers = Number(process.env.ARGUS_TEST_WORKERS ?? 1), environment, simulatorPort } = options;
  const database = options.database ?? (await createTestDatabase());
  const settings = {
    ...readSettings({ ARGUS_ALLOW_HOSTS: "127.0.0.1", ARGUS_RETRY_BASE_MS: "5", ...environment }),
    databaseUrl: database.databaseUrl,
    redisUrl: database.redisUrl,
    secret: TEST_SECRET,
  };
  const logLines: string[] = [];
  const log = createLog("debug", {
    write(line) {
      logLines.push(line);
      if (process.env.ARGUS_TEST_LOG) process.stderr.write(line);
    },
  });
  const open = () => openSite(settings, log, { simulatorPort });
  const site = open();
  const server = await startApiServer(site);

  const running: (() => Promise<void>)[] = [];
  async function addWorker() {
    const own = open();
    const worker = await startWorker(own);
    let stopping;
    const stop = (drainMs = 0) => (stopping ??= worker.stop(drainMs).then(() => own.close()));
    running.push(stop);
    return { stop };
  }
  for (let count = 0; count < workers; count++) await addWorker();

  const operator: Context = { ...site, actor: OPERATOR };
  /** An API client that also holds the context for calling operations as the same person. */
  async function member(role: "vendor" | "maintainer", org: string) {
    const email = `${role}@${org.toLowerCase().replace(/\W+/g, "-")}.example`;
    const { token } = await issueOperatorToken(operator, { email, role, org });
    const actor = await authenticateToken(site, token);
    return { ...apiClient(server.url, token), actor, ctx: { ...site, actor } as Context };
  }

  return {
    site,
    url: server.url,
    operator,
    logLines,
    addWorker,
    member,
    visitor: { ...apiClient(server.url), ctx: { ...site, actor: VISITOR } as Context },
    maintainer: await member("maintainer", "Maintainers"),
    async close() {
      await server.close();
      await Promise.all(running.map((stop) => stop()));
      await site.close();
      if (!options.database) await database.close();
    },
  };
}

export type TestSite = Awaited<ReturnType<typeof startTestSite>>;
