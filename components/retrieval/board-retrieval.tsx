import type { ReactNode } from "react";
import { capitalised } from "@/components/format/capitalised";
import { counted } from "@/components/format/quantities";
import { formatInterval } from "@/components/format/scores";
import { withQuery } from "@/components/paths";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import { formatPoints } from "@/lib/core/format-figures";
import type { MetricName, Scope } from "@/lib/core/retrieval/ranking-metrics";
import type { RetrievalGroup } from "@/lib/core/retrieval/retrieval-sums";
import type { Standing } from "@/lib/operations/boards/board-view";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { CorpusLinks } from "./corpus-links";
import { EntrantTable, type Column } from "./entrant-table";
import { RetrievalEffect } from "./retrieval-effect";
import { formatShare, groupLabel, omissionNote } from "./words";

const SHOWN = 10;

function groupOf({ groups }: Standing, by: RetrievalGroup["by"], value: string): RetrievalGroup | undefined {
  return groups?.find((group) => group.by === by && group.value === value);
}

function metric(heading: string, scope: Scope, name: MetricName): Column {
  return {
    heading,
    note: capitalised(name),
    figure: ({ retrieval }) => [formatShare(retrieval?.[scope]?.[name])],
  };
}

function withEvidence(value: string): Column {
  return {
    heading: `Evidence ${value}`,
    note: "Exact match",
    figure(cell) {
      const group = groupOf(cell, "evidence", value);
      return group ? [formatPoints(group.score), counted(group.questions, "question")] : ["–"];
    },
  };
}

const FINDING: Column[] = [
  metric("All", "all", "recall@5"),
  metric("All", "all", "recall@10"),
  metric("All", "all", "precision@5"),
  metric("All", "all", "hit@5"),
  metric("Texts", "text", "recall@10"),
  metric("Images", "image", "recall@10"),
  withEvidence("complete"),
  withEvidence("incomplete"),
];

function answers({
  score,
  ci,
  micro_f1: f1,
}: Pick<Standing, "score" | "ci" | "micro_f1">): ReturnType<Column["figure"]> {
  return [
    formatPoints(score),
    f1 === undefined ? undefined : `F1 ${formatPoints(f1)}`,
    `95% interval: ${formatInterval(ci)}`,
  ];
}

/** The groups follow from the split alone, so any entry names them all. */
function groupColumns(cells: Standing[], by: "path" | "hops"): Column[] {
  const groups = cells[0]?.groups?.filter((group) => group.by === by) ?? [];
  return groups.map((group) => ({
    heading: groupLabel(group),
    note: counted(group.questions, "question"),
    figure(cell) {
      const own = groupOf(cell, by, group.value);
      return own ? answers(own) : ["–"];
    },
  }));
}

/** What a retrieval benchmark adds to its board. */
export function BoardRetrieval({ page }: { page: BoardPage }): ReactNode {
  const { leaderboard, split } = page;
  if (leaderboard.kind !== "retrieval" || split === null) return null;
  const rows = page.rows.slice(0, SHOWN);
  const cells = rows.flatMap((row) => row.cells);
  const [paths, hops] = [groupColumns(cells, "path"), groupColumns(cells, "hops")];
  const which = page.rows.length > SHOWN ? `For the first ${SHOWN} entries above. ` : "";
  const place = { benchmark: leaderboard.benchmark, split: split.name };
  const table = { rows, mode: leaderboard.mode };
  return (
    <>
      {leaderboard.mode === "retrieved" && rows.length > 0 && (
        <>
          <RetrievalEffect entries={page.rows} />
          <Section
            id="retrieval"
            title="Retrieval or reasoning?"
            description={`${which}Out of 100. Recall is the share of the gold evidence that was found. With all of it in the top ten, the evidence is complete, and a wrong answer is the model's failure.`}
          >
            <EntrantTable label="Retrieval" {...table} columns={FINDING} />
          </Section>
        </>
      )}
      {rows.length > 0 && (
        <Section
          id="paths"
          title="By reasoning path and hops"
          description={`${which}Exact match, with micro-F1 beneath. ${omissionNote(split.visibility === "public")}`}
        >
          <div className="space-y-3">
            <EntrantTable
              label="Scores by reasoning path"
              {...table}
              columns={[
                {
                  heading: "All",
                  note: counted(leaderboard.board?.problems ?? 0, "question"),
                  figure: answers,
                },
                ...paths,
              ]}
            />
            {hops.length > 1 && <EntrantTable label="Scores by hops" {...table} columns={hops} />}
          </div>
        </Section>
      )}
      <p className="mt-3 text-muted">
        To enter a retriever, index <CorpusLinks {...place} questions={split.visibility === "public"} />, then{" "}
        <Link href={withQuery("/submit", place)}>submit a run</Link>.
      </p>
    </>
  );
}
