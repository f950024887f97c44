import { defineRoute } from "@/app/api/_api/define-route";
import { getReportCard, reportCardSchema } from "@/lib/operations/judging/get-report-card";

export const GET = defineRoute(
  { summary: "Read the report card of a benchmark's judges", open: true, reply: reportCardSchema },
  (ctx, { params }) => getReportCard(ctx, params.slug),
);
