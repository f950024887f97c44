import { defineRoute } from "@/app/api/_api/define-route";
import { exportGrantSchema, grantQuestionExport } from "@/lib/operations/retrieval/grant-question-export";
import { listQuestionExports, questionExportsSchema } from "@/lib/operations/retrieval/list-question-exports";

export const GET = defineRoute<typeof questionExportsSchema, "slug" | "split">(
  {
    summary: "List who may download, or has downloaded, a held-out split's questions",
    reply: questionExportsSchema,
  },
  (ctx, { params }) => listQuestionExports(ctx, params),
);

export const PUT = defineRoute<typeof questionExportsSchema, "slug" | "split">(
  {
    summary: "Grant or withdraw an organisation's export of a held-out split's questions",
    body: exportGrantSchema,
    reply: questionExportsSchema,
  },
  (ctx, { params, input }) => grantQuestionExport(ctx, params, input),
);
