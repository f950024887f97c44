import type { ReactNode } from "react";
import { sizeInWords } from "@/components/format/kind-words";
import { counted, formatCount } from "@/components/format/quantities";
import { retrievalSettings } from "@/components/retrieval/retrieval-settings";
import { DefinitionList } from "@/components/ui/definition-list";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import { WIRE_FORMAT_NAMES } from "@/components/vendor/wire-format-names";
import type { Manifest, Player } from "@/lib/operations/results/manifest-view";

export function Code({ children }: { children: string }): ReactNode {
  return <code className="wrap-anywhere">{children}</code>;
}

export function playerSettings(player: Player): { term: string; value: ReactNode }[] {
  const extra = Object.entries(player.extra_body).map(
    ([path, value]) => `${path} = ${value ?? "(not shown)"}`,
  );
  return [
    { term: "Model", value: <Code>{player.model}</Code> },
    { term: "Wire format", value: WIRE_FORMAT_NAMES[player.api] },
    { term: "Token cap", value: formatCount(player.max_output_tokens) },
    { term: "Temperature", value: player.temperature ?? "The server's default" },
    { term: "Further fields", value: extra.length > 0 ? <Code>{extra.join(", ")}</Code> : null },
  ];
}

export function questionsInWords({ questions, retrieval }: Manifest): string {
  return `Version ${questions.version}: ${sizeInWords(retrieval ? "retrieval" : "rubric", questions)}`;
}

export function FrozenSettings({ manifest }: { manifest: Manifest }): ReactNode {
  const grading = manifest.gradings.find(({ current }) => current);
  const judges = grading?.judges.map(({ model }) => model) ?? [];
  return (
    <Section
      title="Frozen settings"
      description={
        <>
          Later edits to the endpoint do not change them. The{" "}
          <Link href={`/runs/${manifest.run.id}/manifest`}>manifest</Link> has every version and hash.
        </>
      }
    >
      <div className="panel p-3">
        <DefinitionList
          items={[
            ...playerSettings(manifest.model),
            ...retrievalSettings(manifest),
            { term: "Questions", value: questionsInWords(manifest) },
            {
              term: judges.length > 1 ? "Judges" : "Judge",
              value: judges.length > 0 ? <Code>{judges.join(", ")}</Code> : null,
            },
            { term: "Reader", value: manifest.reader && <Code>{manifest.reader.model}</Code> },
            {
              term: "Overrides",
              value: grading?.overrides ? `${counted(grading.overrides, "score")} set by maintainers` : null,
            },
          ]}
        />
      </div>
    </Section>
  );
}
