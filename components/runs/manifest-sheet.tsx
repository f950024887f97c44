import type { ReactNode } from "react";
import { cellLabel } from "@/components/format/labels";
import { formatCount } from "@/components/format/quantities";
import { formatInterval, formatMarks } from "@/components/format/scores";
import { boardPath } from "@/components/paths";
import { retrievalSettings } from "@/components/retrieval/retrieval-settings";
import { DefinitionList } from "@/components/ui/definition-list";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { formatPoints } from "@/lib/core/format-figures";
import type { Manifest, ManifestGrading, Player } from "@/lib/operations/results/manifest-view";
import { Code, playerSettings, questionsInWords } from "./frozen-settings";

function moment(value: string | null): ReactNode {
  return value && <Time value={value} withTime />;
}

function Facts({ items }: { items: { term: string; value: ReactNode }[] }): ReactNode {
  return (
    <div className="[&_dt]:w-28 [&_dt]:sm:w-44">
      <DefinitionList items={items} />
    </div>
  );
}

function PlayerSection({
  title,
  player,
  reported = [],
}: {
  title: string;
  player: Player;
  reported?: string[];
}): ReactNode {
  return (
    <Section aside title={title}>
      <Facts
        items={[
          ...playerSettings(player),
          { term: "Takes images", value: player.vision ? "Yes" : "No" },
          { term: "Endpoint revision", value: player.revision },
          {
            term: "Its replies said",
            value: reported.length > 0 ? <Code>{reported.join(", ")}</Code> : null,
          },
        ]}
      />
    </Section>
  );
}

function GradingSections({ run, grading }: { run: Manifest["run"]; grading: ManifestGrading }): ReactNode {
  return (
    <>
      <Section
        aside
        title={grading.current ? "Grading" : "Another grading"}
        description="Only runs graded alike are ranked together."
      >
        <Facts
          items={[
            { term: "Hash", value: <Code>{grading.hash}</Code> },
            { term: "Answer key", value: `Version ${grading.answer_key.version}` },
            { term: "Answer key's hash", value: <Code>{grading.answer_key.hash}</Code> },
            { term: "Judge's prompt", value: `Version ${grading.judge_prompt_version}` },
            { term: "Scored", value: moment(grading.scored_at) },
            { term: "Overridden scores", value: grading.overrides },
          ]}
        />
        {grading.cells.length > 0 && (
          <div className="mt-4">
            <Table label={`Scores under grading ${grading.hash.slice(0, 8)}`}>
              <thead>
                <tr>
                  <th scope="col">Cell</th>
                  {["Points", "Marks", "Score", "95% interval", "Board"].map((heading) => (
                    <th key={heading} scope="col" className="numeric">
                      {heading}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {grading.cells.map((cell) => (
                  <tr key={cellLabel(cell)}>
                    <th scope="row" className="whitespace-nowrap">
                      {cellLabel(cell)}
                    </th>
                    <td className="numeric">{formatMarks(cell.points)}</td>
                    <td className="numeric">{formatMarks(cell.marks)}</td>
                    <td className="numeric font-semibold">{formatPoints(cell.score)}</td>
                    <td className="numeric text-muted">{formatInterval(cell.ci)}</td>
                    <td className="numeric">
                      <Link href={`${boardPath(run, cell)}&board=${cell.board}`}>
                        <code>{cell.board}</code>
                      </Link>
                    </td>
                  </tr>
                ))}
              </tbody>
            </Table>
          </div>
        )}
      </Section>
      {grading.judges.map((judge, at) => (
        <PlayerSection
          key={at}
          title={grading.judges.length > 1 ? `Its judge ${at + 1}` : "Its judge"}
          player={judge}
        />
      ))}
    </>
  );
}

export function ManifestSheet({ manifest }: { manifest: Manifest }): ReactNode {
  const { run, questions, oracle_results: oracle, statistics } = manifest;
  return (
    <>
      <Section aside title="Run">
        <Facts
          items={[
            { term: "Id", value: <Code>{run.id}</Code> },
            ...retrievalSettings(manifest),
            { term: "Submitted", value: moment(run.created_at) },
            { term: "Started", value: moment(run.started_at) },
            { term: "Ended", value: moment(run.ended_at) },
            { term: "Published", value: moment(run.published_at) },
          ]}
        />
      </Section>
      <Section aside title="What it was asked">
        <Facts
          items={[
            { term: "Questions", value: questionsInWords(manifest) },
            { term: "Their hash", value: <Code>{questions.hash}</Code> },
            { term: "Prompts", value: `Version ${manifest.prompt_version}` },
            { term: "Oracle results' hash", value: oracle && <Code>{oracle.hash}</Code> },
            { term: "Missing oracle results", value: oracle?.missing },
          ]}
        />
      </Section>
      <PlayerSection title="Model" player={manifest.model} reported={manifest.reported_models} />
      {manifest.reader && <PlayerSection title="Reader" player={manifest.reader} />}
      {manifest.gradings.map((grading) => (
        <GradingSections key={grading.id} run={run} grading={grading} />
      ))}
      <Section aside title="Intervals" description="The same seed and scores always give the same interval.">
        <Facts
          items={[
            {
              term: "Method",
              value: `Percentile bootstrap over whole problems, at ${100 * statistics.level}%`,
            },
            { term: "Resamples", value: formatCount(statistics.resamples) },
            { term: "Seed", value: <Code>{statistics.seed}</Code> },
          ]}
        />
      </Section>
    </>
  );
}
