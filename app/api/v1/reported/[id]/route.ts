import { defineRoute } from "@/app/api/_api/define-route";
import { deleteReported } from "@/lib/operations/reported/delete-reported";
import { hideReported, hideReportedSchema } from "@/lib/operations/reported/hide-reported";
import { reportedSummarySchema } from "@/lib/operations/reported/list-reported";

export const PATCH = defineRoute(
  { summary: "Hide or show a reported table", body: hideReportedSchema, reply: reportedSummarySchema },
  (ctx, { params, input }) => hideReported(ctx, params.id, input),
);

export const DELETE = defineRoute(
  { summary: "Delete an imported table", reply: reportedSummarySchema },
  (ctx, { params }) => deleteReported(ctx, params.id),
);
