import { defineRoute } from "@/app/api/_api/define-route";
import { benchmarkListSchema, listBenchmarks } from "@/lib/operations/benchmarks/list-benchmarks";

export const GET = defineRoute(
  { summary: "List the benchmarks and their splits", open: true, reply: benchmarkListSchema },
  (ctx) => listBenchmarks(ctx),
);
