import { z } from "zod";
import { defineRoute } from "@/app/api/_api/define-route";
import { getFeed } from "@/lib/operations/boards/get-feed";
import { sharedReply } from "@/lib/operations/boards/shared-reply";

export const GET = defineRoute(
  {
    summary: "Follow a benchmark's new entries",
    open: true,
    reply: z.string(),
    replyType: "application/atom+xml",
  },
  (ctx, { params, request }) =>
    sharedReply(ctx, request, async () => ({
      body: await getFeed(ctx, params.slug),
      headers: { "content-type": "application/atom+xml; charset=utf-8" },
    })),
);
