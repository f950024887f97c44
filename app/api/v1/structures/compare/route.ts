import { defineRoute } from "@/app/api/_api/define-route";
import {
  compareStructures,
  structurePairSchema,
  structureRelationSchema,
} from "@/lib/operations/structures/compare-structures";

export const POST = defineRoute(
  { summary: "Compare two chemical structures", body: structurePairSchema, reply: structureRelationSchema },
  (ctx, { input }) => compareStructures(ctx, input),
);
