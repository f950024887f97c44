import { z } from "zod";
import { MODE_IDS, PROTOCOL_IDS, type ModeId, type ProtocolId } from "@/lib/core/cell";
import { intervalSchema } from "@/lib/core/statistics/interval";

/** A gap is `from` minus `less`: two protocols within each mode, or two modes within each protocol. */
export type GapDefinition = {
  label: string;
  /** What a positive value means. */
  reading: string;
  problems: "all" | "with_figure";
} & (
  | { within: "mode"; from: ProtocolId | "full_marks"; less: ProtocolId }
  | { within: "protocol"; from: ModeId; less: ModeId; explains?: ModeId }
);

export const GAPS = {
  integration: {
    label: "Integration",
    reading: "Points lost by facing the whole problem at once instead of step by step.",
    problems: "all",
    within: "mode",
    from: "sequential_carry",
    less: "full_problem",
  },
  propagation: {
    label: "Propagation",
    reading: "Points lost because the model builds on its own earlier mistakes.",
    problems: "all",
    within: "mode",
    from: "oracle_scaffolded",
    less: "sequential_carry",
  },
  local_reasoning: {
    label: "Local reasoning",
    reading: "Points still lost when every earlier result is supplied.",
    problems: "all",
    within: "mode",
    from: "full_marks",
    less: "oracle_scaffolded",
  },
  lost_to_retrieval: {
    label: "Lost to retrieval",
    reading: "Points lost when retrieved documents replace the gold evidence.",
    problems: "all",
    within: "protocol",
    from: "gold_both",
    less: "retrieved",
  },
  retrieval_gain: {
    label: "Gain over closed book",
    reading: "Points gained by retrieving. Below zero, retrieval hurts.",
    problems: "all",
    within: "protocol",
    from: "retrieved",
    less: "closed_book",
    explains: "retrieved",
  },
  vision: {
    label: "Vision",
    reading: "Points lost when figures come as images instead of descriptions.",
    problems: "with_figure",
    within: "protocol",
    from: "text",
    less: "multimodal",
  },
  reader: {
    label: "Reader",
    reading: "Points lost when the reader's transcriptions replace the descriptions.",
    problems: "with_figure",
    within: "protocol",
    from: "text",
    less: "text_reader",
  },
  figures: {
    label: "Figures",
    reading: "Points lost when the figures are left out.",
    problems: "with_figure",
    within: "protocol",
    from: "multimodal",
    less: "no_figures",
    explains: "multimodal",
  },
} as const satisfies Record<string, GapDefinition>;

export type GapWords = Pick<GapDefinition, "label" | "reading">;
export type GapName = keyof typeof GAPS;
export const GAP_NAMES = Object.keys(GAPS) as GapName[];

export const gapSchema = z.object({
  name: z.enum(GAP_NAMES),
  mode: z.enum(MODE_IDS).optional().describe("Set for a gap between protocols."),
  protocol: z.enum(PROTOCOL_IDS).optional().describe("Set for a gap between modes."),
  value: z.number().describe("In points of 100; it can be negative."),
  ci: intervalSchema.nullable(),
});

export type Gap = z.infer<typeof gapSchema>;

/**
 * For a split that is not public. A gap with no interval rests on under five problems, and tells of
 * their scores unless they are the whole split.
 */
export function discreetGaps(gaps: Gap[]): Gap[] {
  return gaps.filter(({ name, ci }) => ci !== null || GAPS[name].problems === "all");
}
