import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { readQuery } from "@/app/_web/read-query";
import { loadRun, RunFrame, titled, type RunPageProps } from "@/app/runs/[id]/run-frame";
import { countedMarks, formatMarks } from "@/components/format/scores";
import { cellQuery, gridPath, transcriptPath } from "@/components/paths";
import { EvidencePanel } from "@/components/retrieval/evidence-panel";
import { CellPicker } from "@/components/runs/cell-picker";
import { Neighbours } from "@/components/runs/neighbours";
import { TurnCard } from "@/components/transcript/turn-card";
import { Downloads } from "@/components/ui/downloads";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import { Tabs } from "@/components/ui/tabs";
import type { Cell } from "@/lib/core/cell";
import { sumMarks } from "@/lib/core/marks";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import { getTranscript } from "@/lib/operations/results/get-transcript";
import type { TurnView } from "@/lib/operations/results/transcript-view";
import { ItemReview } from "./item-review";

export const generateMetadata = titled("Transcript");

function totalOf(turns: TurnView[]): string {
  const items = turns.flatMap((turn) => turn.items);
  const scores = items.flatMap(({ score }) => score ?? []);
  if (items.length === 0 || scores.length < items.length) return "not yet scored";
  const full = sumMarks(items.map((item) => item.full_mark));
  return `${formatMarks(sumMarks(scores))} of ${countedMarks(full)}`;
}

export default async function TranscriptPage({ params, searchParams }: RunPageProps): Promise<ReactNode> {
  const { id } = await params;
  const query = await readQuery(searchParams);
  const { run } = await loadRun(id);
  const transcript = await loadPage((ctx) => getTranscript(ctx, id, query));
  const { problem, mode, protocol, instructions, evidence } = transcript;
  // The documents have a panel of their own, which leaves the question.
  const turns = transcript.turns.map((turn) =>
    evidence ? { ...turn, shown: turn.shown?.slice(-1) ?? null } : turn,
  );
  const source = query.text === "source";
  const pathOf = (to: string, cell: Cell, asSource = source): string =>
    transcriptPath(id, to, cell) + (asSource ? "&text=source" : "");
  const looks = [false, true].map((asSource) => ({
    href: pathOf(problem, transcript, asSource),
    label: asSource ? "As written" : "Typeset",
    current: asSource === source,
  }));

  return (
    <RunFrame
      id={id}
      view="answers"
      cell={{ mode, protocol }}
      downloads={<Downloads path={`/runs/${id}/transcript`} query={{ problem, ...cellQuery(transcript) }} />}
    >
      <Section
        title={`${problem}: ${totalOf(turns)}`}
        description={
          <>
            {MODES[mode].summary} {PROTOCOLS[protocol].summary}{" "}
            <Link href={gridPath(run, transcript)}>Other models</Link>
          </>
        }
        actions={
          <Neighbours
            previous={transcript.previous}
            next={transcript.next}
            pathOf={(to) => pathOf(to, transcript)}
          />
        }
      >
        <div className="mb-3 flex flex-wrap justify-between gap-2 max-sm:text-xs">
          <CellPicker
            cells={run.progress.cells}
            current={{ mode, protocol }}
            pathOf={(cell) => pathOf(problem, cell)}
          />
          <Tabs label="Text" look="segmented" tabs={looks} />
        </div>
        {instructions && (
          <details className="mb-3 text-muted">
            <summary className="w-fit text-xs">The system message</summary>
            <p className="mt-1 max-w-4xl whitespace-pre-line">{instructions}</p>
          </details>
        )}
        {turns.length === 0 && (
          <EmptyState title="Nothing has been asked">
            A run is sent its questions only once it is admitted{run.retriever && " and has all its rankings"}
            .
          </EmptyState>
        )}
        <div className="space-y-4">
          {turns.map((turn, at) => (
            <TurnCard
              key={at}
              title={
                turns.length > 1
                  ? `Turn ${at + 1} of ${turns.length}`
                  : evidence
                    ? "The question"
                    : "The whole problem"
              }
              {...{ turn, source }}
              below={(item) => <ItemReview run={run} item={item} />}
            />
          ))}
        </div>
      </Section>
      <EvidencePanel evidence={evidence} mode={mode} />
    </RunFrame>
  );
}
