import { z } from "zod";
import { defineRoute } from "@/app/api/_api/define-route";
import { badgeQuerySchema, getBadge } from "@/lib/operations/boards/get-badge";
import { sharedReply } from "@/lib/operations/boards/shared-reply";

export const GET = defineRoute(
  {
    summary: "Draw a badge for a README",
    open: true,
    query: badgeQuerySchema,
    reply: z.string(),
    replyType: "image/svg+xml",
  },
  (ctx, { params, input, request }) =>
    sharedReply(ctx, request, async () => ({
      body: await getBadge(ctx, params.slug, input),
      headers: { "content-type": "image/svg+xml; charset=utf-8" },
    })),
);
