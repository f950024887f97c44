import { text } from "@/lib/core/prompt";
import type { Mode } from "./mode";

export const noFigures: Mode = {
  id: "no_figures",
  label: "No figures",
  summary: "The model is told only that a figure is left out.",
  ablation: true,
  needs: [],
  present: () => text("[A figure is left out here.]"),
};
