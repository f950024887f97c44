import { defineRoute } from "@/app/api/_api/define-route";
import { readBytes } from "@/app/api/_api/read-body";
import {
  importReported,
  reportedImportSchema,
  reportedSourceSchema,
} from "@/lib/operations/reported/import-reported";

export const POST = defineRoute(
  {
    summary: "Import a table of scores that were reported elsewhere",
    query: reportedSourceSchema,
    upload: "text/csv",
    reply: reportedImportSchema,
    status: 201,
  },
  async (ctx, { params, input, request }) =>
    importReported(ctx, params.slug, input, await readBytes(request)),
);
