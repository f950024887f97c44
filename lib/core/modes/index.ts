import type { ModeId } from "@/lib/core/cell";
import { closedBook, goldBoth, goldImages, goldText, retrieved } from "./evidence-modes";
import type { Mode } from "./mode";
import { multimodal } from "./multimodal";
import { noFigures } from "./no-figures";
import { textOnly } from "./text";
import { textReader } from "./text-reader";

export const MODES: Record<ModeId, Mode> = {
  multimodal,
  text: textOnly,
  text_reader: textReader,
  no_figures: noFigures,
  closed_book: closedBook,
  gold_text: goldText,
  gold_images: goldImages,
  gold_both: goldBoth,
  retrieved,
};
