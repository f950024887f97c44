import { required } from "@/lib/core/required";
import { figureInWords, type Mode } from "./mode";

export const textOnly: Mode = {
  id: "text",
  label: "Text",
  summary: "The model reads the benchmark's own description of each figure.",
  ablation: false,
  needs: ["descriptions"],
  present: (figure) => figureInWords(required(figure.description, "description of a figure")),
};
