import { defineRoute } from "@/app/api/_api/define-route";
import { corpusAccessSchema, getCorpusAccess } from "@/lib/operations/retrieval/get-corpus-access";

export const GET = defineRoute<typeof corpusAccessSchema, "slug" | "split">(
  {
    summary: "Read a retrieval split's corpus size, text limit and generator",
    open: true,
    reply: corpusAccessSchema,
  },
  (ctx, { params }) => getCorpusAccess(ctx, params),
);
