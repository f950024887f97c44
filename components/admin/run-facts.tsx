import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { SOURCE_LABELS } from "@/components/retrieval/words";
import { Badge } from "@/components/ui/badge";
import { DefinitionList } from "@/components/ui/definition-list";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import type { ProtocolId } from "@/lib/core/cell";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import { nameChoice } from "@/lib/core/reveals-answer-key";
import { SUBMITTER_LABELS } from "@/lib/core/submitter";
import type { Review } from "@/lib/operations/moderation/get-review";
import { VisibilityBadge } from "./visibility-badge";

function protocolNames(protocols: ProtocolId[]): string | null {
  return protocols.map((protocol) => PROTOCOLS[protocol].label).join(", ") || null;
}

export function RunFacts({ review }: { review: Review }): ReactNode {
  const { run, organization, host, reported_models: reported } = review;
  const items = [
    {
      term: "Organisation",
      value: (
        <>
          <Link href={`/admin/people/organizations/${organization.id}`}>{run.organization}</Link>{" "}
          {organization.verified ? <Badge tone="good">Verified</Badge> : <Badge>Unverified</Badge>}
        </>
      ),
    },
    { term: "Shown as", value: SUBMITTER_LABELS[run.submitted_by] },
    {
      term: "Split",
      value: (
        <>
          <Link href={`/admin/benchmarks/${run.benchmark}`}>{run.benchmark_title}</Link>, {run.split}, version{" "}
          {run.settings.questions_version} <VisibilityBadge visibility={run.visibility} />
        </>
      ),
    },
    {
      term: "Private check of",
      value: review.checks && <Link href={`/admin/runs/${review.checks}#check`}>{run.name}</Link>,
    },
    { term: "Modes", value: run.modes.map((mode) => MODES[mode].label).join(", ") },
    { term: "Protocols", value: protocolNames(run.protocols) },
    {
      term: "Not granted",
      value: nameChoice({ modes: run.dropped_modes, protocols: run.dropped_protocols }) || null,
    },
    {
      term: "Retriever",
      value: run.retriever && `${run.retriever.name} (${SOURCE_LABELS[run.retriever.source]})`,
    },
    { term: "Generator", value: run.fixed_generator ? "The benchmark's own, at its key's cost" : null },
    { term: "Submitted", value: <Time value={run.created_at} withTime /> },
    { term: "Host", value: <code>{host}</code> },
    { term: "Model asked for", value: <code>{run.settings.model}</code> },
    {
      term: "Model reported",
      value:
        reported.length === 0
          ? null
          : reported.map(({ model, replies }) => (
              <div key={JSON.stringify(model)}>
                {model === null ? "None" : <code>{model}</code>}{" "}
                <span className="text-muted">in {counted(replies, "reply", "replies")}</span>
              </div>
            )),
    },
  ];
  return <DefinitionList items={items} />;
}
