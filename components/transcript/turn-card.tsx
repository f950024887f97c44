import type { ReactNode } from "react";
import { OUTCOME_LABELS, OUTCOME_MEANINGS } from "@/components/format/labels";
import { RichText } from "@/components/text/rich-text";
import { Notice } from "@/components/ui/notice";
import type { MarkedItem, TurnView } from "@/lib/operations/results/transcript-view";
import { findEvidence } from "./find-evidence";
import { ItemMarks } from "./item-marks";
import { ShownParts } from "./shown-parts";

interface Props {
  title: string;
  turn: TurnView;
  /** Shows every text as it was written, with nothing typeset. */
  source: boolean;
  /** What the page adds under an item's marks. */
  below?(item: MarkedItem): ReactNode;
}

/** One request: what the model was shown, then its answer beside the marks. */
export function TurnCard({ title, turn: { shown, answer, items }, source, below }: Props): ReactNode {
  const { highlights, found } = findEvidence(answer ?? "", items);
  // An item forfeited after the judge failed has a ruling that says so, and its answer is none the worse.
  const outcome = items.find(({ ruling }) => ruling?.kind !== "forfeit")?.outcome ?? "answered";
  return (
    <article aria-label={title} className="panel">
      <div className="rounded-t-md border-b bg-paper px-4 py-3">
        <h3 className="eyebrow mb-1">{title} · shown to the model</h3>
        <div className="max-w-4xl space-y-2">
          {shown ? (
            <ShownParts parts={shown} source={source} />
          ) : (
            <p className="text-muted">
              It was sent under an earlier version of the prompts, which this site no longer has.
            </p>
          )}
        </div>
      </div>
      <div className="grid grid-cols-1 max-lg:divide-y lg:grid-cols-2 lg:divide-x">
        <div className="px-4 py-3">
          <div className="top-3 space-y-1.5 lg:sticky">
            <h4 className="eyebrow">The model&apos;s answer</h4>
            {outcome !== "answered" && (
              <Notice tone="warn" title={OUTCOME_LABELS[outcome]}>
                {OUTCOME_MEANINGS[outcome]}
              </Notice>
            )}
            {answer === null ? (
              <p className="text-muted">Not answered yet.</p>
            ) : (
              <RichText text={answer} highlights={highlights} as={source ? "source" : "blocks"} />
            )}
          </div>
        </div>
        <div className="divide-y divide-line-strong/50">
          {items.map((item, at) => (
            <ItemMarks key={item.sub_id} part={items.length > 1 ? at + 1 : null} {...{ item, found, source }}>
              {below?.(item)}
            </ItemMarks>
          ))}
        </div>
      </div>
    </article>
  );
}
