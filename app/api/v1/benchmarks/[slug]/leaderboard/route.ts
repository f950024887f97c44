import { z } from "zod";
import { csvResponse } from "@/app/api/_api/csv-response";
import { defineRoute } from "@/app/api/_api/define-route";
import { boardQuerySchema } from "@/lib/operations/boards/board-query";
import { boardTable } from "@/lib/operations/boards/board-table";
import { leaderboardSchema } from "@/lib/operations/boards/board-view";
import { citeBoard } from "@/lib/operations/boards/cite-board";
import { getLeaderboard } from "@/lib/operations/boards/get-leaderboard";
import { sharedReply, type Rendering } from "@/lib/operations/boards/shared-reply";
import { parseInput } from "@/lib/operations/parse-input";

const query = boardQuerySchema.extend({
  format: z.enum(["json", "csv", "bibtex"]).default("json"),
  table: z
    .enum(["entries", "reported"])
    .optional()
    .describe(
      "What a CSV file holds. By default the entries, or the reported scores where no run is published",
    ),
});

export const GET = defineRoute(
  { summary: "Read a board", open: true, query, reply: leaderboardSchema },
  (ctx, { params, input, request }) =>
    sharedReply(ctx, request, async (): Promise<Rendering> => {
      const { format, table: asked } = parseInput(query, input);
      const leaderboard = leaderboardSchema.parse(await getLeaderboard(ctx, params.slug, input));
      if (format === "json")
        return { body: JSON.stringify(leaderboard), headers: { "content-type": "application/json" } };
      if (format === "bibtex") {
        const body = citeBoard(leaderboard, ctx.settings.publicUrl);
        return { body, headers: { "content-type": "text/plain; charset=utf-8" } };
      }
      const { benchmark, split, mode, protocol, board, reported } = leaderboard;
      const table = asked ?? (board === null && reported.length > 0 ? "reported" : "entries");
      const name = table === "reported" ? [benchmark, table] : [benchmark, split ?? table, mode, protocol];
      const file = csvResponse(name.join("-"), boardTable(leaderboard, table));
      return { body: new Uint8Array(await file.arrayBuffer()), headers: Object.fromEntries(file.headers) };
    }),
);
