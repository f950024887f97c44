import { once } from "node:events";
import { createServer, get, type IncomingMessage, type RequestListener } from "node:http";
import { duplexPair } from "node:stream";
import { buffer } from "node:stream/consumers";
import { currentMemo } from "@/lib/operations/boards/current-memo";
import { answerFrom, keepReply, type KeptReply } from "@/lib/operations/boards/shared-reply";
import type { Site } from "@/lib/operations/context";

const BOARD_PAGE = /^\/(benchmarks(\/[^/?]+)?)?(\?|$)/;
const PER_CONNECTION = ["connection", "keep-alive", "transfer-encoding", "content-length", "date"];

/** A whole page, for someone with no cookie. `rsc` marks the fragments that Next.js fetches for itself. */
function isShared({ method, url = "", headers }: IncomingMessage): boolean {
  return (
    method === "GET" && BOARD_PAGE.test(url) && headers.cookie === undefined && headers.rsc === undefined
  );
}

/**
 * Renders a board's page once for all visitors, until anything on the boards changes. A kept page keeps its
 * nonce, as it would in a CDN: whatever text it holds was written before that nonce was drawn.
 */
export function keepPages(site: Site, handle: RequestListener): RequestListener {
  const renderer = createServer(handle);

  /** Over a connection in memory, with none of the visitor's headers: they must not shape what others get. */
  async function render(path: string): Promise<KeptReply> {
    const [near, far] = duplexPair();
    renderer.emit("connection", far);
    try {
      const headers = { host: new URL(site.settings.publicUrl).host, "user-agent": "Argusboard" };
      const request = get({ path, headers, createConnection: () => near });
      const [reply] = (await once(request, "response")) as [IncomingMessage];
      const body = await buffer(reply);
      if (reply.statusCode !== 200 || reply.headers["set-cookie"]) throw new Error("Not a page to keep.");
      const kept = Object.entries(reply.headers).filter(([name]) => !PER_CONNECTION.includes(name));
      const vary = [
        ...new Set([...(reply.headers.vary?.split(", ") ?? []), "Accept-Encoding", "Cookie"]),
      ].join(", ");
      return await keepReply({
        body,
        headers: { ...(Object.fromEntries(kept) as Record<string, string>), vary },
      });
    } finally {
      near.destroy();
      far.destroy();
    }
  }

  return (request, response) => {
    if (!isShared(request)) return handle(request, response);
    const { url = "/" } = request;
    currentMemo(site)
      .then((memo) => memo(`page ${url}`, () => render(url)))
      .then(
        (kept) => {
          const { status, headers, body } = answerFrom(kept, (name) => request.headers[name]?.toString());
          response.writeHead(status, headers).end(body);
        },
        // The page itself then reports what is missing or broken.
        () => handle(request, response),
      );
  };
}
