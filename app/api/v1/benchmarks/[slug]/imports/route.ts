import { defineRoute } from "@/app/api/_api/define-route";
import { NDJSON, progressLines } from "@/app/api/_api/progress-lines";
import { importReportSchema } from "@/lib/operations/benchmarks/import-report";
import { uploadPack, uploadQuerySchema, type ImportProgress } from "@/lib/operations/benchmarks/upload-pack";

export const POST = defineRoute(
  {
    summary: `Import a zip or JSON Lines file, or check it with dry_run. Accept ${NDJSON} to follow its progress`,
    session: true,
    query: uploadQuerySchema,
    upload: "application/octet-stream",
    reply: importReportSchema,
  },
  (ctx, { params, input, request }) => {
    const upload = { body: request.body, declaredBytes: Number(request.headers.get("content-length")) };
    if (!request.headers.get("accept")?.includes(NDJSON)) return uploadPack(ctx, params.slug, input, upload);
    return progressLines<ImportProgress>(ctx, async (onProgress) =>
      importReportSchema.parse(await uploadPack(ctx, params.slug, input, { ...upload, onProgress })),
    );
  },
);
