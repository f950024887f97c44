import type { ModeId, ProtocolId } from "@/lib/core/cell";

export const EXAMPLE_SLUG = "example-chemistry";

export interface ExampleBenchmark {
  slug: string;
  /** Under examples/. */
  folder: string;
  visibility?: "public";
  /** The models that run it, by id, each with a retriever or the baseline; by default, every model. */
  entries?: { model: string; retriever?: string }[];
  /** The split on which control answers are judged, for the judge's report card. */
  controls?: string;
  /** What each simulated model runs; by default, all that it can. */
  cells?(model: { vision: boolean }): { modes?: ModeId[]; protocols?: ProtocolId[] };
}

/** The site opens on the first. */
export const EXAMPLES: readonly ExampleBenchmark[] = [
  { slug: EXAMPLE_SLUG, folder: "chemistry", controls: "dev" },
  {
    slug: "example-olympiad",
    folder: "olympiad",
    visibility: "public",
    cells: ({ vision }) => ({
      modes: vision ? ["multimodal", "text", "no_figures"] : ["text"],
      protocols: ["full_problem", "sequential_carry"],
    }),
  },
  {
    slug: "example-atlas",
    folder: "atlas",
    entries: [
      { model: "simulated-granite", retriever: "simulated-lantern" },
      { model: "simulated-quartz", retriever: "simulated-compass" },
      { model: "simulated-slate" },
      { model: "simulated-chalk", retriever: "simulated-lantern" },
    ],
  },
];
