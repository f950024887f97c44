import { once } from "node:events";
import {
  createServer,
  get,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
} from "node:http";
import { duplexPair } from "node:stream";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { currentMemo } from "@/lib/operations/boards/current-memo";
import { isUnchanged, keepReply, type KeptReply } from "@/lib/operations/boards/shared-reply";
import type { Site } from "@/lib/operations/context";

const BOARD = /^\/(benchmarks(\/[^/?]+)?|api\/v1\/benchmarks\/[^/?]+\/leaderboard)?(\?|$)/;
/** `rsc` marks the fragments that Next.js fetches for itself. */
const PERSONAL = ["cookie", "authorization", "rsc"];
const PER_CONNECTION = ["connection", "keep-alive", "transfer-encoding", "content-length", "date"];
const POLICY = "content-security-policy";
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i;

type Kept = KeptReply & { gzipped: Buffer };

async function keep(reply: IncomingMessage): Promise<Kept> {
  const body = await buffer(reply);
  if (reply.statusCode !== 200 || reply.headers["set-cookie"]) throw new Error("Not a reply to keep.");
  const lasting = Object.entries(reply.headers).filter(([name]) => !PER_CONNECTION.includes(name));
  const vary = new Set([...(reply.headers.vary?.split(", ") ?? []), "Accept-Encoding", "Cookie"]);
  const headers = { ...(Object.fromEntries(lasting) as Record<string, string>), vary: [...vary].join(", ") };
  // Each web process draws its own nonce, and all must give one page the same tag.
  const nonce = /'nonce-([^']+)'/.exec(reply.headers[POLICY]?.toString() ?? "")?.[1];
  const tagged = keepReply({ body: nonce ? body.toString().replaceAll(nonce, "") : body, headers });
  return { body, headers: tagged.headers, gzipped: await promisify(gzip)(body) };
}

function send(kept: Kept, { headers }: IncomingMessage, response: ServerResponse): void {
  if (isUnchanged(kept, headers["if-none-match"])) {
    // The caller's copy may have another nonce, so it must keep the policy that came with it.
    const refreshed = Object.entries(kept.headers).filter(([name]) => name !== POLICY && name !== "link");
    return void response.writeHead(304, Object.fromEntries(refreshed)).end();
  }
  const zipped = ACCEPTS_GZIP.test(headers["accept-encoding"] ?? "");
  const body = zipped ? kept.gzipped : kept.body;
  if (zipped) response.setHeader("content-encoding", "gzip");
  response.writeHead(200, { ...kept.headers, "content-length": body.length }).end(body);
}

/**
 * Renders and compresses a board's page or JSON once for all visitors, until anything on the boards changes.
 * A kept page keeps its nonce, as it would in a CDN: whatever text it holds was written before that nonce was drawn.
 */
export function keepBoards(site: Site, handle: RequestListener): RequestListener {
  const renderer = createServer(handle);

  /** Over a connection in memory, with none of the visitor's headers: they must not shape what others get. */
  async function render(path: string): Promise<Kept> {
    const [near, far] = duplexPair();
    renderer.emit("connection", far);
    try {
      const headers = { host: new URL(site.settings.publicUrl).host, "user-agent": "Argusboard" };
      const [reply] = await once(get({ path, headers, createConnection: () => near }), "response");
      return await keep(reply as IncomingMessage);
    } finally {
      near.destroy();
      far.destroy();
    }
  }

  return (request, response) => {
    const { method, url = "", headers } = request;
    if (method !== "GET" || !BOARD.test(url) || PERSONAL.some((name) => name in headers))
      return handle(request, response);
    currentMemo(site)
      .then((memo) => memo(`kept ${url}`, () => render(url)))
      .then(
        (kept) => send(kept, request, response),
        // The page or route itself then reports what is missing or broken.
        () => handle(request, response),
      );
  };
}
