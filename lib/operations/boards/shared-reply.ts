import { createHash } from "node:crypto";
import type { Context } from "@/lib/operations/context";
import { isMaintainer } from "@/lib/operations/permissions";
import { currentMemo } from "./current-memo";

export interface Rendering {
  body: string | Uint8Array;
  headers: Record<string, string>;
}

export interface KeptReply {
  body: Buffer<ArrayBuffer>;
  headers: Record<string, string> & { etag: string };
}

/** The tag is weak, since it stands for the compressed body too. */
export function keepReply(rendering: Rendering): KeptReply {
  const body = Buffer.from(rendering.body);
  const etag = `W/"${createHash("sha256").update(body).digest("base64url").slice(0, 22)}"`;
  return { body, headers: { ...rendering.headers, etag } };
}

export function isUnchanged({ headers }: KeptReply, ifNoneMatch: string | null | undefined): boolean {
  return ifNoneMatch?.includes(headers.etag.slice(2)) ?? false;
}

/**
 * Renders a view of the boards once for all who ask, until anything on them changes. `render` may depend on the
 * address and on whether the caller is a maintainer, and on nothing else. It must not compress: Next.js would again.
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
  const unchanged = isUnchanged(kept, request.headers.get("if-none-match"));
  return new Response(unchanged ? null : kept.body, {
    status: unchanged ? 304 : 200,
    headers: {
      ...kept.headers,
      "cache-control": ctx.actor.kind === "visitor" ? "public, max-age=0, s-maxage=10" : "private, no-store",
      vary: "Authorization",
      "access-control-allow-origin": "*",
    },
  });
}
