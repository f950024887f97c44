import { defineRoute } from "@/app/api/_api/define-route";
import { admissionSchema, admitRun } from "@/lib/operations/runs/admit-run";
import { runViewSchema } from "@/lib/operations/runs/run-view";

export const POST = defineRoute(
  { summary: "Admit a run", body: admissionSchema, reply: runViewSchema },
  (ctx, { params, input }) => admitRun(ctx, params.id, input),
);
