import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Context } from "@/lib/operations/context";
import { isMaintainer } from "@/lib/operations/permissions";
import { currentMemo } from "./current-memo";

export interface Rendering {
  body: string | Uint8Array;
  headers: Record<string, string>;
}

export interface KeptReply {
  headers: Record<string, string>;
  plain: Buffer<ArrayBuffer>;
  gzipped: Buffer<ArrayBuffer>;
}

export interface SharedReply {
  status: 200 | 304;
  headers: Record<string, string>;
  body: Buffer<ArrayBuffer> | null;
}

export async function keepReply({ body, headers }: Rendering): Promise<KeptReply> {
  const plain = Buffer.from(body);
  const etag = `W/"${createHash("sha256").update(plain).digest("base64url").slice(0, 22)}"`;
  return { headers: { ...headers, etag }, plain, gzipped: await promisify(gzip)(plain) };
}

export function answerFrom(
  kept: KeptReply,
  header: (name: string) => string | null | undefined,
): SharedReply {
  const { etag = "" } = kept.headers;
  if (header("if-none-match")?.includes(etag.slice(2)))
    return { status: 304, headers: kept.headers, body: null };
  const zipped = /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i.test(header("accept-encoding") ?? "");
  const body = zipped ? kept.gzipped : kept.plain;
  const headers = {
    ...kept.headers,
    ...(zipped && { "content-encoding": "gzip" }),
    "content-length": String(body.length),
  };
  return { status: 200, headers, body };
}

/**
 * Renders a view of the boards once for all who ask, until anything on them changes.
 * `render` may depend on the address and on whether the caller is a maintainer, and on nothing else.
 */
export async function sharedReply(
  ctx: Context,
  request: Request,
  render: () => Promise<Rendering>,
): Promise<Response> {
  const memo = await currentMemo(ctx);
  const kept = await memo(`reply ${isMaintainer(ctx.actor)} ${request.url}`, async () =>
    keepReply(await render()),
  );
  // Next.js drops a route's content-encoding and compresses the body itself, so a route must send it plain.
  const { status, headers, body } = answerFrom(kept, (name) =>
    name === "accept-encoding" ? null : request.headers.get(name),
  );
  return new Response(body, {
    status,
    headers: {
      ...headers,
      "cache-control": ctx.actor.kind === "visitor" ? "public, max-age=0, s-maxage=10" : "private, no-store",
      vary: "Authorization, Accept-Encoding",
      "access-control-allow-origin": "*",
    },
  });
}
