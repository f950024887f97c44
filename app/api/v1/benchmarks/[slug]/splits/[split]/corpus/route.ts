import { Readable } from "node:stream";
import { z } from "zod";
import { defineRoute } from "@/app/api/_api/define-route";
import { downloadCorpus } from "@/lib/operations/retrieval/download-corpus";

const zip = z.string().describe("A zip of corpus.json, corpus.jsonl and the images");

export const GET = defineRoute<typeof zip, "slug" | "split">(
  { summary: "Download a retrieval benchmark's corpus", reply: zip, replyType: "application/zip" },
  async (ctx, { params }) =>
    new Response(Readable.toWeb(await downloadCorpus(ctx, params)) as ReadableStream, {
      headers: {
        "content-type": "application/zip",
        "content-disposition": `attachment; filename="${params.slug}-${params.split}-corpus.zip"`,
        "cache-control": "no-store",
      },
    }),
);
