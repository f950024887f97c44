import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { Notice } from "@/components/ui/notice";
import type { RetrieverView } from "@/lib/operations/retrieval/retriever-view";

/** What in a run's rankings is more likely a slip than a retriever's real performance. */
export function RankingNotices({ retriever }: { retriever: RetrieverView | null }): ReactNode {
  if (retriever === null) return null;
  const { unknown_ids: unknown, unknown_examples: examples, unknown_questions: strays, empty } = retriever;
  if (unknown + strays + empty === 0) return null;
  return (
    <Notice tone="warn" title="The rankings have gaps">
      {unknown > 0 && (
        <p>
          {counted(unknown, "ranked id is", "ranked ids are")} not in the corpus
          {examples.length > 0 && (
            <>
              , such as <code className="wrap-anywhere">{examples.slice(0, 3).join(", ")}</code>
            </>
          )}
          . Each counts as a miss.
        </p>
      )}
      {empty > 0 && (
        <p>Nothing was ranked for {counted(empty, "question")}. Each scores 0 in the retrieval figures.</p>
      )}
      {strays > 0 && (
        <p>
          The run file names {counted(strays, "question")} that the split does not have. Those lines were
          ignored.
        </p>
      )}
    </Notice>
  );
}
