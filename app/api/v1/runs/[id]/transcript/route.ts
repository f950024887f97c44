import { defineView } from "@/app/api/_api/define-view";
import { itemsTable } from "@/app/api/_tables/run-tables";
import { getTranscript } from "@/lib/operations/results/get-transcript";
import { transcriptQuerySchema, transcriptSchema } from "@/lib/operations/results/transcript-view";

export const GET = defineView(
  {
    summary: "Read a run's conversation on one problem",
    query: transcriptQuerySchema,
    reply: transcriptSchema,
    csv: ({ run, turns }) =>
      itemsTable({
        run,
        items: turns.flatMap(({ answer, items }) => items.map((item) => ({ ...item, answer }))),
      }),
  },
  (ctx, { params, input }) => getTranscript(ctx, params.id, input),
);
