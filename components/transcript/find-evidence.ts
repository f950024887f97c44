import type { Highlight } from "@/components/text/source-writer";
import { evidenceLocator } from "@/lib/core/judging/locate-evidence";
import type { RubricPoint } from "@/lib/core/judging/verdict";
import type { MarkedItem } from "@/lib/operations/results/transcript-view";

/** Past what a page shows of an answer there is nothing to highlight. */
const SEARCHED = 150_000;
const MAX_QUOTATIONS = 200;

export interface Evidence {
  highlights: Highlight[];
  found: ReadonlySet<RubricPoint>;
}

/** Where one answer serves several subquestions, "2.1" is the first rubric line of the second. */
export function lineLabel(line: number, part: number | null): string {
  return part === null ? `${line}` : `${part}.${line}`;
}

export function findEvidence(answer: string, items: Pick<MarkedItem, "verdict">[]): Evidence {
  const locate = evidenceLocator(answer.slice(0, SEARCHED));
  const found = new Set<RubricPoint>();
  const quoted = items.flatMap(({ verdict }, at) =>
    (verdict?.rubric_points ?? [])
      .filter(({ evidence }) => evidence.trim() !== "")
      .map((point) => ({ point, label: lineLabel(point.index, items.length > 1 ? at + 1 : null) })),
  );
  const highlights = quoted.slice(0, MAX_QUOTATIONS).flatMap(({ point, label }) => {
    const spans = locate(point.evidence) ?? [];
    if (spans.length > 0) found.add(point);
    return spans.map((span): Highlight => ({ ...span, label, tone: point.awarded > 0 ? "good" : "bad" }));
  });
  return { highlights, found };
}
