import { z } from "zod";
import { defineRoute } from "@/app/api/_api/define-route";
import { installExample } from "@/lib/operations/examples/install-example";

export const POST = defineRoute(
  {
    summary: "Install the example benchmark, and run its simulated models",
    reply: z.object({ benchmark: z.string() }),
  },
  (ctx) => installExample(ctx),
);
