import { z } from "zod";

/** From the closest to the furthest. */
export const RELATIONS = ["same", "stereo_differs", "tautomer", "different", "unreadable"] as const;
export type Relation = (typeof RELATIONS)[number];

export const RELATION_LABELS: Record<Relation, string> = {
  same: "Same structure",
  stereo_differs: "Stereochemistry differs",
  tautomer: "Tautomer",
  different: "Different",
  unreadable: "Not compared",
};

export interface Comparison {
  relation: Relation;
  /** The two place their electrons differently. */
  resonance?: boolean;
}

export const structureFindingSchema = z.object({
  line: z.int().nullable().describe("The rubric line, from 1; null for the rest of the answer key"),
  reference: z.string(),
  answer: z.string().nullable().describe("The answer's nearest structure; null if none could be read"),
  relation: z.enum(RELATIONS),
  resonance: z.boolean().optional().describe("The answer has another resonance form"),
  unchecked: z.boolean().optional().describe("The comparison was given up, as too large or too slow"),
});

/** One structure of an answer key, and what an answer has for it. */
export type StructureFinding = z.infer<typeof structureFindingSchema>;
