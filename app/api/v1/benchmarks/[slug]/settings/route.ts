import { defineRoute } from "@/app/api/_api/define-route";
import {
  benchmarkSettingsSchema,
  getBenchmarkSettings,
} from "@/lib/operations/benchmarks/get-benchmark-settings";

export const GET = defineRoute(
  { summary: "Read a benchmark's judges, reader and splits", reply: benchmarkSettingsSchema },
  (ctx, { params }) => getBenchmarkSettings(ctx, params.slug),
);
