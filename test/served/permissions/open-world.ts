import { encode } from "next-auth/jwt";
import { SESSION_COOKIE } from "@/app/_web/conventions";
import { withSite } from "@/cli/with-site";
import { startSite } from "@/e2e/support/start-site";
import { OPERATOR, type Site } from "@/lib/operations/context";
import { authenticateToken } from "@/lib/operations/people/authenticate-token";
import { issueOperatorToken } from "@/lib/operations/people/issue-operator-token";
import { CONTROL_QUEUE, endpointQueueName } from "@/lib/platform/jobs";
import { readSettings } from "@/lib/platform/settings";
import { startSimulator } from "@/simulator/start-simulator";
import { apiClient } from "@/test/support/api-client";
import { gate } from "@/test/support/arena";
import { atomJudge } from "@/test/support/retrieval-players";
import { register, scriptedJudge, scriptedModel, scriptedReader } from "@/test/support/scripted";

export const API_KEY = "sk-canarykey-0123456789";

const PLAYERS = {
  plain: scriptedModel(0.5),
  marked: (request) => `${scriptedModel(0.5)(request)}\ncanaryanswer`,
  echo: ({ messages, headers }) => ({
    fault: "http",
    status: 401,
    body: `canaryerror ${headers.authorization} ${messages[0].text}`,
  }),
  judge: scriptedJudge(),
  markedJudge: scriptedJudge((verdict) => ({
    ...verdict,
    rubric_points: verdict.rubric_points.map((point) => ({ ...point, reason: "canaryverdict" })),
  })),
  atomJudge,
  reader: (request) => `${scriptedReader(request)} canaryreading`,
};

/** The built site, its people and their models. `inside` reaches its database and queue, for setting the scene. */
export async function openWorld() {
  const served = await startSite({
    ARGUS_LOG_LEVEL: "debug",
    ARGUS_RETRY_BASE_MS: "5",
    ARGUS_SUBMIT_LIMIT: "1000",
  });
  const finished = gate();
  let left: Promise<void>;
  const inside = await new Promise<Site>((resolve, reject) => {
    left = withSite(readSettings(served.settings), (site) => (resolve(site), finished.passed)).catch(reject);
  });
  const operator = { ...inside, actor: OPERATOR };

  // No job outlives its work, so the queues are read while a model keeps a worker waiting.
  const endpoints: Record<string, string> = {};
  const queueRecords: string[] = [];
  const models = Object.entries(PLAYERS).map(([model, play]) => {
    let calls = 0;
    const watched = async (request) => {
      for (const name of calls++ % 8 === 0 ? [CONTROL_QUEUE, endpointQueueName(endpoints[model])] : []) {
        const jobs = await (
          await inside.queues.get(name)
        ).getJobs(["active", "waiting", "prioritized", "delayed"]);
        queueRecords.push(...jobs.map((job) => JSON.stringify(job)));
      }
      return play(request);
    };
    return [model, watched];
  });
  const simulator = await startSimulator({ models: Object.fromEntries(models), record: true });

  async function member(name: string, role = "vendor", org = `The ${name}s`) {
    const { token } = await issueOperatorToken(operator, { email: `${name}@example.com`, role, org });
    const actor = await authenticateToken(inside, token);
    return { ...apiClient(served.url, token), actor, ctx: { ...inside, actor } };
  }
  const people = {
    maintainer: await member("maintainer", "maintainer"),
    vendor: await member("vendor"),
    rival: await member("rival"),
    other: await member("other"),
  };
  for (const model of Object.keys(PLAYERS)) {
    const owner = /judge|reader/i.test(model) ? people.maintainer : people.vendor;
    endpoints[model] = await register(owner, simulator, model, { api_key: API_KEY });
  }

  const cookies: Record<string, string> = {};
  async function signIn() {
    for (const [name, { actor }] of Object.entries(people)) {
      const { sessionEpoch: epoch } = await inside.db.user.findUnique({ where: { id: actor.userId } });
      const token = { userId: actor.userId, organizationId: actor.organizationId, epoch };
      const secret = inside.secrets.sessionSecrets;
      cookies[name] = `${SESSION_COOKIE}=${await encode({ token, secret, salt: SESSION_COOKIE })}`;
    }
  }
  await signIn();

  /** With a token under /api/v1, and elsewhere as the site's own page would. */
  function send(caller: string, path: string, init: RequestInit = {}) {
    const credentials = path.startsWith("/api/v1/")
      ? { authorization: `Bearer ${people[caller]?.token}` }
      : { cookie: cookies[caller] };
    const headers = { origin: served.url, ...(caller !== "visitor" && credentials), ...init.headers };
    return fetch(`${served.url}${path}`, { redirect: "manual", ...init, headers });
  }

  async function close() {
    finished.open();
    await left;
    await served.stop();
    await simulator.close();
  }
  return {
    ...people,
    served,
    inside,
    operator,
    simulator,
    endpoints,
    queueRecords,
    member,
    signIn,
    send,
    close,
  };
}

export type World = Awaited<ReturnType<typeof openWorld>>;
