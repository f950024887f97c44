import type { ReactNode } from "react";
import { Figures } from "@/components/text/figure-view";
import { RichText } from "@/components/text/rich-text";
import { ActionForm } from "@/components/ui/action-form";
import { Badge, type Tone } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { TextArea } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import type { OracleResultView } from "@/lib/operations/benchmarks/list-oracle-results";
import { writeOracleResultAction } from "./actions";

const STATES: Record<OracleResultView["state"], [label: string, tone: Tone]> = {
  missing: ["Missing", "bad"],
  doubtful: ["Doubtful", "warn"],
  written: ["Written by a maintainer", "good"],
  sound: ["From the answer key", "neutral"],
};

interface Props {
  result: OracleResultView;
  problemHref: string;
  hidden: Record<string, string>;
}

export function ResultEditor({ result, problemHref, hidden }: Props): ReactNode {
  const { sub_id, written, derived, doubt } = result;
  const [label, tone] = STATES[result.state];
  return (
    <li className="panel grid grid-cols-1 gap-x-8 gap-y-3 p-4 lg:grid-cols-2">
      <div className="flex flex-wrap items-baseline gap-x-3 gap-y-1 lg:col-span-2">
        <h3 className="min-w-0 font-semibold">
          <Link href={problemHref}>{sub_id}</Link>
        </h3>
        <Badge tone={tone}>{label}</Badge>
        {written === null && doubt && <p className="text-muted first-letter:uppercase">{doubt}.</p>}
      </div>
      <div className="space-y-2">
        <RichText text={result.question} />
        <p className="eyebrow pt-1">Rubric</p>
        <ol className="list-decimal space-y-1 pl-5 marker:text-muted">
          {result.rubric.map((line, at) => (
            <li key={at}>
              <RichText text={line} as="line" />
            </li>
          ))}
        </ol>
        <Figures figures={result.rubric_figures} />
      </div>
      <ActionForm
        action={writeOracleResultAction}
        hidden={{ ...hidden, sub_id }}
        submit="Save"
        label={`Result of ${sub_id}`}
        variant="secondary"
        beside={
          written !== null && (
            <Button name="erase" value="true" variant="quiet" formNoValidate>
              Use the answer key’s
            </Button>
          )
        }
      >
        <TextArea
          name="text"
          label="Correct result"
          hint="Sent to the model word for word. Give the result alone, and structures as SMILES."
          defaultValue={written ?? derived ?? ""}
          rows={5}
          required
        />
      </ActionForm>
    </li>
  );
}
