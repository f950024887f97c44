import { z } from "zod";
import { defineRoute } from "@/app/api/_api/define-route";
import { getFigure } from "@/lib/operations/problems/get-figure";

const image = z.string().describe("The bytes of a PNG or JPEG image");

export const GET = defineRoute<typeof image, "hash">(
  { summary: "Read a figure's image", open: true, reply: image, replyType: "image/*" },
  async (ctx, { params, request }) => {
    const figure = await getFigure(ctx, params.hash);
    const etag = `"${figure.hash}"`;
    // Not for long, since a split can stop being public.
    const headers = { etag, "cache-control": figure.public ? "public, max-age=300" : "private, no-store" };
    if (request.headers.get("if-none-match") === etag) return new Response(null, { status: 304, headers });
    return new Response(figure.bytes, { headers: { ...headers, "content-type": figure.mediaType } });
  },
);
