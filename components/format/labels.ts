import type { Cell } from "@/lib/core/cell";
import { MODES } from "@/lib/core/modes";
import type { Outcome } from "@/lib/core/outcome";
import { PROTOCOLS } from "@/lib/core/protocols";
import { capitalised } from "./capitalised";

export const OUTCOME_LABELS: Record<Outcome, string> = {
  answered: "Answered",
  truncated: "Truncated",
  refused: "Refused",
  empty: "Empty",
  too_long: "Too long",
  forfeited: "Forfeited",
};

export const OUTCOME_MEANINGS: Record<Exclude<Outcome, "answered">, string> = {
  truncated: "The reply reached the token cap, and what there was of it was judged.",
  refused: "The model refused, which scores 0.",
  empty: "The reply held no letter or digit, which scores 0.",
  too_long: "The conversation did not fit in the model's context, which scores 0.",
  forfeited: "It was given up after repeated faults or at the deadline, which scores 0.",
};

export const VISIBILITY_LABELS = { public: "public", held_out: "held out", private: "private" };

export function errorTypeLabel(type: string): string {
  return capitalised(type.replaceAll("_", " "));
}

/** For a table's row, or a list of cells. */
export function cellName({ mode, protocol }: Cell): string {
  return `${MODES[mode].label} · ${PROTOCOLS[protocol].label}`;
}

/** For a sentence. */
export function cellLabel({ mode, protocol }: Cell): string {
  return `${MODES[mode].label}, ${PROTOCOLS[protocol].label.toLowerCase()}`;
}

export function tagLabel({ tag, name }: { tag: string; name: string | null }): string {
  return name === null ? tag : `${tag} ${name}`;
}
