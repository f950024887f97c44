import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { formatPoints } from "@/lib/core/format-figures";
import type { Gap } from "@/lib/core/scoring/gaps";
import { excludesZero } from "@/lib/core/statistics/interval";

const SHOWN = 5;

/** Says so in words wherever an entry would have done better with no documents at all. */
export function RetrievalEffect({ entries }: { entries: { name: string; gaps: Gap[] }[] }): ReactNode {
  const hurt = entries.flatMap(({ name, gaps }) =>
    gaps.filter((gap) => gap.name === "retrieval_gain" && gap.value < 0).map((gap) => ({ ...gap, name })),
  );
  if (hurt.length === 0) return null;
  const sure = hurt.some(({ ci }) => excludesZero(ci));
  return (
    <Notice tone="warn" title={sure ? "Retrieval hurts" : "Retrieval may hurt"} className="mt-6">
      {hurt.slice(0, SHOWN).map(({ name, value, ci }, at) => (
        <p key={at} className="wrap-anywhere">
          {name} scores {formatPoints(-value)} points less with its retrieved documents than with none
          {excludesZero(ci) ? "." : ", which could be chance."}
        </p>
      ))}
      {hurt.length > SHOWN && <p>So do {hurt.length - SHOWN} more.</p>}
    </Notice>
  );
}
