import { required } from "@/lib/core/required";
import type { Mode } from "./mode";

export const textReader: Mode = {
  id: "text_reader",
  label: "Text + reader",
  summary: "The model reads a transcription of each figure, made by one vision model for all entries.",
  ablation: false,
  needs: ["images", "reader"],
  present: (figure, question) => ({
    type: "reading",
    file: figure.file,
    hash: required(figure.image, "image of a figure"),
    question,
  }),
};
