import { defineRoute } from "@/app/api/_api/define-route";
import { generatorSchema, setGenerator } from "@/lib/operations/retrieval/set-generator";

export const PUT = defineRoute(
  {
    summary: "Fix the model that answers for every entry of a retrieval benchmark",
    body: generatorSchema,
    reply: generatorSchema,
  },
  (ctx, { params, input }) => setGenerator(ctx, params.slug, input),
);
