import { defineRoute } from "@/app/api/_api/define-route";
import {
  benchmarkSettingsSchema,
  getBenchmarkSettings,
} from "@/lib/operations/benchmarks/get-benchmark-settings";
import { benchmarkChangeSchema, renameBenchmark } from "@/lib/operations/benchmarks/rename-benchmark";

export const GET = defineRoute(
  { summary: "Read a benchmark's judges, reader and splits", reply: benchmarkSettingsSchema },
  (ctx, { params }) => getBenchmarkSettings(ctx, params.slug),
);

export const PATCH = defineRoute(
  { summary: "Change a benchmark's title", body: benchmarkChangeSchema, reply: benchmarkSettingsSchema },
  (ctx, { params, input }) => renameBenchmark(ctx, params.slug, input),
);
