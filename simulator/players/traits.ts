/** How a simulated model behaves. Skill and the handicaps are on the 0 to 1 scale of a point's difficulty. */
export interface Traits {
  skill: number;
  /** Lost on a point that needs a figure, when the figure comes as an image. */
  imageHandicap: number;
  /** Lost when the whole problem comes at once. */
  wholeProblemHandicap: number;
  /** Lost on a point that builds on a part that it got wrong. */
  carryHandicap: number;
  /** The share of requests that it refuses, and of replies that it leaves unfinished. */
  refusals?: number;
  truncations?: number;
  /** The share of a suite's probed items whose original answer it has by heart. */
  memorised?: number;
}

/** By the model ids of examples/models.json. */
export const TRAITS: Record<string, Traits> = {
  "simulated-granite": { skill: 0.69, imageHandicap: 0.3, wholeProblemHandicap: 0.07, carryHandicap: 0.3 },
  "simulated-quartz": { skill: 0.65, imageHandicap: 0.1, wholeProblemHandicap: 0.16, carryHandicap: 0.25 },
  "simulated-basalt": { skill: 0.56, imageHandicap: 0, wholeProblemHandicap: 0.06, carryHandicap: 0.2 },
  "simulated-slate": {
    skill: 0.56,
    imageHandicap: 0.3,
    wholeProblemHandicap: 0.08,
    carryHandicap: 0.5,
    memorised: 0.6,
  },
  "simulated-flint": {
    skill: 0.48,
    imageHandicap: 0.2,
    wholeProblemHandicap: 0.08,
    carryHandicap: 0.25,
    refusals: 0.05,
    truncations: 0.08,
  },
  "simulated-chalk": { skill: 0.32, imageHandicap: 0.3, wholeProblemHandicap: 0.08, carryHandicap: 0.25 },
};
