import { defineRoute } from "@/app/api/_api/define-route";
import { listReported, reportedListSchema } from "@/lib/operations/reported/list-reported";

export const GET = defineRoute(
  { summary: "List the reported tables", reply: reportedListSchema },
  listReported,
);
