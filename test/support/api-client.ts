import { setTimeout as sleep } from "node:timers/promises";

/**
 * Polls until `probe` gives something truthy. The test's own timeout is the only limit. Unless `everyMs` is given,
 * the polls thin out, since each takes CPU from the work that it waits for.
 */
export async function until<T>(probe: () => T | Promise<T>, everyMs?: number): Promise<NonNullable<T>> {
  for (let pauseMs = 50; ; pauseMs = Math.min(1.5 * pauseMs, 1000)) {
    const found = await probe();
    if (found) return found;
    await sleep(everyMs ?? pauseMs);
  }
}

/** A user's program. `send` gives any reply; the others throw unless it is a success. */
export function apiClient(siteUrl: string, token?: string) {
  async function send(method: string, path: string, body?: unknown) {
    const response = await fetch(`${siteUrl}/api/v1${path}`, {
      method,
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const text = await response.text();
    const json = response.headers.get("content-type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: json ? JSON.parse(text) : undefined,
    };
  }

  const succeed = (method: string) => async (path: string, body?: unknown) => {
    const reply = await send(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path} gave ${reply.status}: ${reply.text}`);
    return reply.body;
  };
  const get = succeed("GET");

  return {
    token,
    send,
    get,
    post: succeed("POST"),
    put: succeed("PUT"),
    patch: succeed("PATCH"),
    delete: succeed("DELETE"),
    /** Throws as soon as the run comes to rest in another status. */
    async waitFor(runId: string, status: "completed" | "paused" | "cancelled" = "completed") {
      const run = await until(async () => {
        const current = await get(`/runs/${runId}`);
        if (["completed", "paused", "cancelled"].includes(current.status)) return current;
        await sleep(200);
      });
      if (run.status !== status)
        throw new Error(`The run is ${run.status}, not ${status}: ${run.pause_reason}`);
      return run;
    },
  };
}

export type ApiClient = ReturnType<typeof apiClient>;
