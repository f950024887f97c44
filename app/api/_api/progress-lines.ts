import type { Site } from "@/lib/operations/context";
import { failureResponse } from "./problem-details";

export const NDJSON = "application/x-ndjson";

const EVERY_MS = 200;

/**
 * Long work as JSON Lines: `{"progress"}` as it goes, then `{"result"}` or `{"problem"}`. Work that fails before
 * any progress throws, and so keeps its own status. A caller who goes away does not stop it.
 */
export async function progressLines<Progress>(
  site: Site,
  work: (report: (progress: Progress) => void) => Promise<unknown>,
): Promise<Response> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const writer = writable.getWriter();
  const send = (line: object): void =>
    void writer.write(new TextEncoder().encode(`${JSON.stringify(line)}\n`)).catch(() => undefined);

  let markStarted: () => void;
  const started = new Promise<void>((resolve) => (markStarted = resolve));
  let sentAt = 0;
  const working = work((progress) => {
    markStarted();
    if (Date.now() - sentAt < EVERY_MS) return;
    sentAt = Date.now();
    send({ progress });
  });
  await Promise.race([started, working]);

  void working
    .then(
      (result) => send({ result }),
      async (error: unknown) => send({ problem: await failureResponse(site, error, "long work").json() }),
    )
    .then(() => writer.close())
    .catch(() => undefined);
  // `no-transform` and `x-accel-buffering` keep compression and nginx from holding lines back.
  const headers = {
    "content-type": NDJSON,
    "cache-control": "no-store, no-transform",
    "x-accel-buffering": "no",
  };
  return new Response(readable, { headers });
}
