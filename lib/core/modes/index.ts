import type { ModeId } from "@/lib/core/cell";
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
};
