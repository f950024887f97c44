import { lookup } from "node:dns/promises";
import type { LookupFunction } from "node:net";
import type { Readable } from "node:stream";
import { Agent } from "undici";
import { required } from "@/lib/core/required";
import { isAllowedHost, type Resolver, resolvePublic, SIMULATOR_ORIGIN, urlRefusal } from "./address-guard";
import { CallFault } from "./call-fault";

export interface GuardedRequest {
  url: string | URL;
  method: "GET" | "POST";
  headers?: Record<string, string>;
  body?: string | Buffer | Readable;
  /** The only limit on time once connected, so it must carry a deadline. It covers the reply's body too. */
  signal: AbortSignal;
}

export interface GuardedResponse {
  /** A redirect is returned as it is, and never followed: the key would follow it. */
  status: number;
  headers: Record<string, string | string[] | undefined>;
  /** Read it (see `readText`) or destroy it. */
  body: Readable;
}

export interface GuardedClient {
  /** Rejects with the signal's reason, or with an error that `networkFault` explains. */
  request(request: GuardedRequest): Promise<GuardedResponse>;
  /** Ends all connections, and the calls in flight on them. */
  close(): Promise<void>;
}

export interface GuardedClientOptions {
  allowHosts: readonly string[];
  /** Where SIMULATOR_ORIGIN is served on loopback. Without it, that origin is refused. */
  simulatorPort?: () => Promise<number>;
  resolve?: Resolver;
}

const CONNECT_TIMEOUT_MS = 15_000;

/** The socket dials the very answers that were checked, so a host cannot change its address in between. */
function publicLookup(resolve: Resolver): LookupFunction {
  return (hostname, options, callback) => {
    resolvePublic(hostname, resolve).then(
      (answers) => {
        const first = required(answers[0], "a DNS answer");
        if (options.all) callback(null, answers);
        else callback(null, first.address, first.family);
      },
      (error: Error) => callback(error, []),
    );
  };
}

function createAgent(connect: { lookup?: LookupFunction }): Agent {
  // undici gives up after 300 s of silence by default, and a reasoning model may be silent for longer.
  return new Agent({
    headersTimeout: 0,
    bodyTimeout: 0,
    connect: { timeout: CONNECT_TIMEOUT_MS, ...connect },
  });
}

/** undici notices an abort only once it has a connection. */
function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export function createGuardedClient(options: GuardedClientOptions): GuardedClient {
  const { allowHosts, simulatorPort, resolve = (hostname) => lookup(hostname, { all: true }) } = options;
  const publicAgent = createAgent({ lookup: publicLookup(resolve) });
  const allowedAgent = createAgent({});

  async function route(url: URL): Promise<{ agent: Agent; origin: string }> {
    if (url.origin === SIMULATOR_ORIGIN && simulatorPort) {
      return { agent: allowedAgent, origin: `http://127.0.0.1:${await simulatorPort()}` };
    }
    // Literals never reach the DNS hook, so they are classed here.
    const refusal = urlRefusal(url, allowHosts);
    if (refusal !== null) throw new CallFault("address_refused", refusal);
    return { agent: isAllowedHost(url, allowHosts) ? allowedAgent : publicAgent, origin: url.origin };
  }

  async function send({ url, method, headers, body, signal }: GuardedRequest): Promise<GuardedResponse> {
    if (typeof url === "string" && !URL.canParse(url))
      throw new CallFault("address_refused", "The URL is not valid.");
    const parsed = typeof url === "string" ? new URL(url) : url;
    const { agent, origin } = await route(parsed);
    const response = await agent.request({
      origin,
      path: parsed.pathname + parsed.search,
      method,
      headers: { "user-agent": "argusboard", "accept-encoding": "identity", ...headers },
      body,
      signal,
    });
    // Readers still see the error. Without a listener, one that comes between reads would end the process.
    response.body.on("error", () => {});
    return { status: response.statusCode, headers: response.headers, body: response.body };
  }

  return {
    async request(request) {
      request.signal.throwIfAborted();
      return untilAborted(send(request), request.signal);
    },
    async close() {
      await Promise.all([publicAgent.destroy(), allowedAgent.destroy()]);
    },
  };
}
