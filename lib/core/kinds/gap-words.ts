import { GAPS, type GapName, type GapWords } from "@/lib/core/scoring/gaps";
import { kindOf } from "./index";
import type { KindId } from "./kind";

export function gapWords(kind: KindId, name: GapName): GapWords {
  return kindOf({ kind }).gapWords?.[name] ?? GAPS[name];
}
