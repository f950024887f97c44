import { text, type Prompt } from "@/lib/core/prompt";
import type { ReadingRequest } from "./mode";

const INSTRUCTIONS = [
  "You transcribe a figure from a science examination for a candidate who cannot see it.",
  "Report all that it shows, exactly: labels, numbers, units, axes, arrows and conditions.",
  "Write chemical structures as SMILES, with the stereochemistry that is drawn.",
  "Do not answer the question, and add nothing that the figure does not show.",
].join(" ");

export function readerPrompt({ hash, question }: ReadingRequest): Prompt {
  return {
    system: INSTRUCTIONS,
    messages: [
      {
        role: "user",
        parts: [
          text(`The figure belongs to this question:\n\n${question}\n\nTranscribe the figure.`),
          { type: "image", hash },
        ],
      },
    ],
  };
}
