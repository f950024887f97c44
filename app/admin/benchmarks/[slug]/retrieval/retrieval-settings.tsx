import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { counted } from "@/components/format/quantities";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import { SelectField, TextField } from "@/components/ui/fields";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import type { BenchmarkSettings } from "@/lib/operations/benchmarks/get-benchmark-settings";
import { getCorpusAccess } from "@/lib/operations/retrieval/get-corpus-access";
import { listQuestionExports } from "@/lib/operations/retrieval/list-question-exports";
import { grantExportAction, setGeneratorAction } from "./actions";

async function QuestionExports({ slug, split }: { slug: string; split: string }): Promise<ReactNode> {
  const { exports } = await loadPage((ctx) => listQuestionExports(ctx, { slug, split }));
  return (
    <Section
      aside
      title={`Exports of ${split}`}
      description="A run file needs the questions. An export has no answers or gold evidence, and every download is recorded."
    >
      {exports.length > 0 && (
        <ul aria-label={`Exports of ${split}`} className="panel mb-4 max-w-3xl divide-y">
          {exports.map((row) => (
            <li
              key={row.organization}
              className="flex flex-wrap items-center justify-between gap-2 px-3 py-2"
            >
              <div className="min-w-0 wrap-anywhere">
                <span className="font-medium">{row.name}</span> {!row.granted && <Badge>Withdrawn</Badge>}
                <p className="text-xs text-muted">
                  Granted <Time value={row.granted_at} />; {counted(row.downloads, "download")}
                  {row.downloaded_at && (
                    <>
                      , the last <Time value={row.downloaded_at} withTime />
                    </>
                  )}
                </p>
              </div>
              {row.granted && (
                <ActionForm
                  action={grantExportAction}
                  hidden={{ slug, split, organization: row.organization, withdraw: "true" }}
                  submit="Withdraw"
                  label={`Withdraw from ${row.name}`}
                  variant="secondary"
                  size="small"
                />
              )}
            </li>
          ))}
        </ul>
      )}
      <ActionForm
        action={grantExportAction}
        hidden={{ slug, split }}
        submit="Grant the export"
        label={`Grant an export of ${split}`}
        variant="secondary"
        className="max-w-xl"
      >
        <TextField
          name="organization"
          label="Organisation"
          hint="Its name. Withdrawing a grant cannot take back what was downloaded."
          required
        />
      </ActionForm>
    </Section>
  );
}

export async function RetrievalSettings({ settings }: { settings: BenchmarkSettings }): Promise<ReactNode> {
  const { slug, kind, splits, candidates } = settings;
  const [first] = splits;
  if (kind !== "retrieval" || first === undefined) return null;
  const { generator } = await loadPage((ctx) => getCorpusAccess(ctx, { slug, split: first.name }));
  const options = candidates
    .filter(({ vision }) => vision)
    .map(({ id, name, simulated }) => ({ value: id, label: simulated ? `${name} (simulated)` : name }));
  return (
    <>
      <Section
        aside
        title="Generator"
        description="With one model answering for every entry, a board compares retrievers alone. A change starts new boards."
      >
        <ActionForm
          action={setGeneratorAction}
          hidden={{ slug }}
          submit="Save generator"
          label="Generator"
          variant="secondary"
          className="max-w-xl"
        >
          <SelectField
            name="generator"
            label="Model that answers"
            hint="A fixed generator's calls are paid for with its key. Later edits to it apply only once you save here again."
            defaultValue={generator?.endpoint ?? ""}
            options={[{ value: "", label: "Each vendor's own" }, ...options]}
          />
        </ActionForm>
      </Section>
      {splits
        .filter(({ visibility }) => visibility === "held_out")
        .map(({ name }) => (
          <QuestionExports key={name} slug={slug} split={name} />
        ))}
    </>
  );
}
