import { z } from "zod";
import { BOARD_SORTS } from "@/lib/core/board-sort";
import { SUBMITTERS } from "@/lib/core/submitter";
import { cellFields } from "@/lib/operations/runs/run-view";

export const boardChoiceSchema = z.object({
  split: z.string().optional(),
  mode: cellFields.mode.optional(),
  protocol: cellFields.protocol.optional(),
  board: z.string().optional().describe("A board's id, which fixes the split, mode, questions and grading"),
});
export type BoardChoice = z.infer<typeof boardChoiceSchema>;

export const boardQuerySchema = boardChoiceSchema.extend({
  q: z.string().max(200).optional().describe("Words that the name or the organisation must hold"),
  submitted_by: z.enum(SUBMITTERS).optional(),
  exposed: z.enum(["show", "hide"]).optional(),
  weights: z.enum(["open", "closed"]).optional(),
  sort: z.enum(BOARD_SORTS).optional(),
  order: z.enum(["asc", "desc"]).optional().describe("By default, descending for score and date"),
});
export type BoardQuery = z.infer<typeof boardQuerySchema>;
