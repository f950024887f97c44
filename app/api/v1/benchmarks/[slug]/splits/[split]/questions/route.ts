import { defineRoute } from "@/app/api/_api/define-route";
import { exportedQuestionSchema, exportQuestions } from "@/lib/operations/retrieval/export-questions";

export const GET = defineRoute<typeof exportedQuestionSchema, "slug" | "split">(
  {
    summary: "Download the questions for a run file, as JSON Lines. A held-out split needs a grant",
    open: true,
    reply: exportedQuestionSchema,
    replyType: "application/jsonl",
  },
  async (ctx, { params }) => {
    const lines = (await exportQuestions(ctx, params)).map((question) => `${JSON.stringify(question)}\n`);
    return new Response(lines.join(""), {
      headers: {
        "content-type": "application/jsonl; charset=utf-8",
        "content-disposition": `attachment; filename="${params.slug}-${params.split}-questions.jsonl"`,
        "cache-control": "no-store",
      },
    });
  },
);
