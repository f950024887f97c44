import { sumMarks } from "@/lib/core/marks";
import type { Problem } from "@/lib/core/problem";
import { within, type Findings } from "@/lib/packs/findings";
import type { Item } from "./find-contests";

export interface ProblemItems {
  id: string;
  /** In the order of their turns. */
  items: Item[];
  weight: Problem["weight"];
}

function agreed(
  items: Item[],
  field: "problem_weight" | "problem_raw_max",
  findings: Findings,
): number | null {
  const value = items.find(({ record }) => record[field])?.record[field] ?? null;
  const other = items.find(({ record }) => (record[field] ?? value) !== value);
  if (other) findings.fault(within(other.place, field), "differs from that of another item of its problem");
  return value;
}

function weightOf(id: string, items: Item[], findings: Findings): Problem["weight"] {
  const total = sumMarks(items.map(({ record }) => record.max_score));
  const marks = agreed(items, "problem_weight", findings);
  const rawMaximum = sumMarks([agreed(items, "problem_raw_max", findings) ?? total]);
  const [first] = items;
  if (marks !== null && total > rawMaximum && first) {
    findings.fault(
      within(first.place, "problem_raw_max"),
      `is less than the ${total} that the problem's items add up to`,
    );
  } else if (total !== rawMaximum) {
    const effect =
      marks === null
        ? "It has no weight, so its items' marks count"
        : "The rest cannot be earned, and still counts";
    findings.warn(
      `The items of ${id} add up to ${total}, not to its problem_raw_max of ${rawMaximum}. ${effect}.`,
    );
  }
  return marks === null ? undefined : { marks, rawMaximum };
}

function inTurns(items: Item[], findings: Findings): Item[] {
  if (items.every(({ record }) => typeof record.turn_index !== "number")) return items;
  const taken = new Set<number>();
  for (const { record, place } of items) {
    const at = within(place, "turn_index");
    if (typeof record.turn_index !== "number")
      findings.fault(at, "is required, as other items of its problem have one");
    else if (taken.has(record.turn_index)) findings.fault(at, "is used twice in its problem");
    else taken.add(record.turn_index);
  }
  return items.toSorted((a, b) => (a.record.turn_index ?? 0) - (b.record.turn_index ?? 0));
}

/** A slip in a `sequence_id` would cut a problem in two, and its later turns would lose their context. */
function warnOfNearIds(ids: string[], findings: Findings): void {
  const seen = new Map<string, string>();
  for (const id of ids) {
    const folded = id
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s.]+$/, "");
    if (seen.has(folded))
      findings.warn(`${seen.get(folded)} and ${id} are spelt differently, so they are two problems.`);
    seen.set(folded, id);
  }
}

/** One contest's items by `sequence_id`. An item with none is a problem by itself. */
export function groupProblems(items: Item[], findings: Findings): ProblemItems[] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const id = item.record.sequence_id ?? item.record.item_id;
    groups.set(id, [...(groups.get(id) ?? []), item]);
  }
  warnOfNearIds([...groups.keys()], findings);
  return [...groups].map(([id, own]) => ({
    id,
    items: inTurns(own, findings),
    weight: weightOf(id, own, findings),
  }));
}
