import { defineRoute } from "@/app/api/_api/define-route";
import {
  getLeaderboard,
  leaderboardQuerySchema,
  leaderboardSchema,
} from "@/lib/operations/boards/get-leaderboard";

export const GET = defineRoute(
  { summary: "Read a board", open: true, query: leaderboardQuerySchema, reply: leaderboardSchema },
  (ctx, { params, input }) => getLeaderboard(ctx, params.slug, input),
);
