import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/section";
import type { ModeId } from "@/lib/core/cell";
import { PATHS } from "@/lib/core/retrieval/paths";
import type { DocumentView, QuestionEvidence } from "@/lib/operations/retrieval/question-evidence";
import { DocumentList } from "./document-list";

/** A question's gold evidence; in a run, beside what the model was sent in `mode`. */
export function EvidencePanel({
  evidence,
  mode,
}: {
  evidence: QuestionEvidence | undefined;
  mode?: ModeId;
}): ReactNode {
  if (evidence === undefined) return null;
  const { path, hops, answer, gold, sent } = evidence;
  const retrieved = mode === "retrieved";
  const found = gold.filter(({ rank }) => rank !== null).length;
  const fate = ({ rank }: DocumentView): ReactNode =>
    rank === null ? (
      <Badge tone={retrieved ? "bad" : "neutral"}>{retrieved ? "Not retrieved" : "Not sent"}</Badge>
    ) : (
      <Badge tone="good">{retrieved ? `Rank ${rank}` : "Sent"}</Badge>
    );
  const beside = retrieved && sent !== null;
  return (
    <Section
      title={beside ? `Evidence: ${found} of ${counted(gold.length, "gold document")} retrieved` : "Evidence"}
      description={
        <>
          {PATHS[path].label}, in {counted(hops, "hop")}.{" "}
          {answer !== null && (
            <>
              The reference answer: <span className="whitespace-pre-line text-ink">{answer}</span>
            </>
          )}
        </>
      }
    >
      {gold.length > 0 && (
        <div
          className={`panel grid grid-cols-1 ${beside ? "max-lg:divide-y lg:grid-cols-2 lg:divide-x" : ""}`}
        >
          <div className="px-4 pt-3 pb-1">
            <h3 className="eyebrow">Gold evidence</h3>
            <DocumentList label="Gold evidence" documents={gold} badge={sent === null ? undefined : fate} />
          </div>
          {beside && (
            <div className="px-4 pt-3 pb-1">
              <h3 className="eyebrow">Retrieved, and sent to the model</h3>
              {sent.length === 0 && <p className="py-2 text-muted">Nothing was ranked for this question.</p>}
              <DocumentList
                label="Retrieved"
                documents={sent}
                ranked
                badge={(each) => each.gold && <Badge tone="good">Gold</Badge>}
              />
            </div>
          )}
        </div>
      )}
    </Section>
  );
}
