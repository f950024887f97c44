import { z } from "zod";
import { defineRoute } from "@/app/api/_api/define-route";
import { previewCard } from "@/components/board/preview-card";
import { PREVIEW_SIZE } from "@/components/ui/preview-frame";
import { boardChoiceSchema } from "@/lib/operations/boards/board-query";
import type { Leaderboard } from "@/lib/operations/boards/board-view";
import { getPreview } from "@/lib/operations/boards/get-preview";
import { sharedReply } from "@/lib/operations/boards/shared-reply";

async function draw(leaderboard: Leaderboard, caption: string): Promise<Uint8Array> {
  const { ImageResponse } = await import("next/og");
  return new Uint8Array(
    await new ImageResponse(previewCard(leaderboard, caption), PREVIEW_SIZE).arrayBuffer(),
  );
}

export const GET = defineRoute(
  {
    summary: "Draw a board's link preview",
    open: true,
    query: boardChoiceSchema,
    reply: z.string(),
    replyType: "image/png",
  },
  (ctx, { params, input, request }) =>
    sharedReply(ctx, request, async () => ({
      body: await getPreview(ctx, params.slug, input, draw),
      headers: { "content-type": "image/png" },
    })),
);
