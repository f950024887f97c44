import { defineRoute } from "@/app/api/_api/define-route";
import { listOracleResults, oracleResultListSchema } from "@/lib/operations/benchmarks/list-oracle-results";
import { writeOracleResult, writtenResultSchema } from "@/lib/operations/benchmarks/write-oracle-result";

export const GET = defineRoute(
  { summary: "List the correct results that the oracle protocol sends", reply: oracleResultListSchema },
  (ctx, { params }) => listOracleResults(ctx, params.slug, params.split),
);

export const PATCH = defineRoute(
  {
    summary: "Write one subquestion's correct result",
    body: writtenResultSchema,
    reply: writtenResultSchema,
  },
  (ctx, { params, input }) => writeOracleResult(ctx, params.slug, params.split, input),
);
