import { defineRoute } from "@/app/api/_api/define-route";
import { getStatus } from "@/lib/operations/status/get-status";
import { statusSchema } from "@/lib/operations/status/status-view";

export const GET = defineRoute(
  { summary: "Read the state of the workers, the queues and recent calls", reply: statusSchema },
  (ctx) => getStatus(ctx),
);
