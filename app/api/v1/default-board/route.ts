import { defineRoute } from "@/app/api/_api/define-route";
import {
  clearDefaultBoard,
  defaultBoardSchema,
  defaultBoardViewSchema as reply,
  getDefaultBoard,
  setDefaultBoard,
} from "@/lib/operations/benchmarks/default-board";

export const GET = defineRoute({ summary: "Read which board the front page shows", reply }, (ctx) =>
  getDefaultBoard(ctx),
);

export const PUT = defineRoute(
  { summary: "Choose the front page's board", body: defaultBoardSchema, reply },
  (ctx, { input }) => setDefaultBoard(ctx, input),
);

export const DELETE = defineRoute({ summary: "Let the site choose the front page's board", reply }, (ctx) =>
  clearDefaultBoard(ctx),
);
