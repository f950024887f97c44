import { required } from "@/lib/core/required";
import type { Mode } from "./mode";

export const multimodal: Mode = {
  id: "multimodal",
  label: "Multimodal",
  summary: "The model sees each figure as an image.",
  ablation: false,
  needs: ["images", "vision"],
  present: (figure) => ({ type: "image", hash: required(figure.image, "image of a figure") }),
};
