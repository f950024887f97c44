import type { ModeId, ProtocolId } from "@/lib/core/cell";

export const EXAMPLE_SLUG = "example-chemistry";

export interface ExampleBenchmark {
  slug: string;
  /** Under examples/. */
  folder: string;
  visibility?: "public";
  /** What each simulated model runs; by default, all that it can. */
  cells?(model: { vision: boolean }): { modes?: ModeId[]; protocols?: ProtocolId[] };
}

/** The site opens on the first. */
export const EXAMPLES: readonly ExampleBenchmark[] = [
  { slug: EXAMPLE_SLUG, folder: "chemistry" },
  {
    slug: "example-olympiad",
    folder: "olympiad",
    visibility: "public",
    cells: ({ vision }) => ({
      modes: vision ? ["multimodal", "text", "no_figures"] : ["text"],
      protocols: ["full_problem", "sequential_carry"],
    }),
  },
];
