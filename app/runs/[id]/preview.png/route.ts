import { LRUCache } from "lru-cache";
import { z } from "zod";
import { defineRoute } from "@/app/api/_api/define-route";
import { runCard } from "@/components/runs/run-card";
import { PREVIEW_SIZE } from "@/components/ui/preview-frame";
import { contentHash } from "@/lib/core/content-hash";
import { VISITOR } from "@/lib/operations/context";
import { getRun } from "@/lib/operations/runs/get-run";

/** Drawing is slow, so each picture is kept under a hash of what it shows. */
const drawn = new LRUCache<string, Promise<ArrayBuffer>>({ max: 100 });

/** Always as a visitor sees the run, since whoever the link is sent to will see this. */
export const GET = defineRoute(
  { summary: "Draw a run's link preview", open: true, reply: z.string() },
  async (ctx, { params }) => {
    const run = await getRun({ ...ctx, actor: VISITOR }, params.id);
    const { ImageResponse } = await import("next/og");
    const key = contentHash(run);
    const picture = drawn.get(key) ?? new ImageResponse(runCard(run), PREVIEW_SIZE).arrayBuffer();
    drawn.set(key, picture);
    picture.catch(() => drawn.delete(key));
    return new Response(await picture, {
      headers: { "content-type": "image/png", "cache-control": "public, max-age=300" },
    });
  },
);
