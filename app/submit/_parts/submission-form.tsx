import type { ReactNode } from "react";
import { submitAction } from "@/app/submit/actions";
import { ActionForm } from "@/components/ui/action-form";
import { Simulated } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { CheckboxField, ChoiceGroup, SelectField, TextField } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { EstimatePanel } from "@/components/vendor/estimate-panel";
import { LiveEstimate } from "@/components/vendor/live-estimate";
import { PreflightButton } from "@/components/vendor/preflight-button";
import { PreflightReport } from "@/components/vendor/preflight-report";
import type { Choices, Submission } from "./load-submission";
import { RetrievalFields } from "./retrieval-fields";

function Step(props: {
  number: number;
  title: string;
  description?: string;
  children: ReactNode;
}): ReactNode {
  const title = (
    <>
      <span className="mr-1.5 font-mono text-sm font-normal text-accent">{props.number}</span> {props.title}
    </>
  );
  return (
    <Section aside title={title} description={props.description}>
      <div className="max-w-2xl space-y-4">{props.children}</div>
    </Section>
  );
}

function Terms({ maintainer, heldOut }: { maintainer: boolean; heldOut: boolean }): ReactNode {
  if (maintainer)
    return <p className="text-muted">As a maintainer&rsquo;s, this run starts at once and uses no quota.</p>;
  if (!heldOut) {
    return (
      <p className="text-muted">
        A maintainer admits the run, unless your organisation is trusted. You see its scores as soon as it
        completes, and a maintainer may then publish it.
      </p>
    );
  }
  return (
    <>
      <Notice tone="accent" title="A held-out run is a commitment">
        <ul className="mt-1 list-disc space-y-0.5 pl-4">
          <li>You see its scores when everybody does, and cannot withdraw it once it completes.</li>
          <li>The board counts your attempts on this split, cancelled ones included.</li>
          <li>Maintainers may rerun the endpoint once on a private split, at your cost, as a check.</li>
        </ul>
      </Notice>
      <CheckboxField
        name="commitment"
        label="I commit to publication, whatever the score, and consent to one private rerun"
        required
      />
    </>
  );
}

export function SubmissionForm({
  maintainer,
  endpoints,
  retrievers,
  targets,
  choices,
}: Submission & { choices: Choices }): ReactNode {
  const { endpoint, target, modes, protocols, estimate } = choices;
  const { corpus } = target;
  const last = corpus ? 6 : 5;
  return (
    <ActionForm
      action={submitAction}
      submit="Submit run"
      pending="Calling the endpoint…"
      className="lg:[&>:last-child]:ml-80"
    >
      <div>
        <Step number={1} title="Endpoint">
          {endpoint === null ? (
            <p>
              {corpus?.generator?.name} {corpus?.generator?.simulated && <Simulated />} answers for every
              entry of this benchmark, at the site&rsquo;s cost. You bring only the rankings.
            </p>
          ) : (
            <SelectField
              name="endpoint"
              label="Model to run"
              defaultValue={endpoint.id}
              options={endpoints.map(({ id, name, model }) => ({ value: id, label: `${name} (${model})` }))}
              hint={
                <>
                  {endpoint.simulated && <Simulated />}{" "}
                  <Link href={`/endpoints/${endpoint.id}`}>Edit it</Link> or{" "}
                  <Link href="/endpoints/new?next=/submit">register another</Link>.
                </>
              }
            />
          )}
        </Step>
        <Step
          number={2}
          title="Preflight"
          description="A few short calls with no benchmark content. Submitting repeats them, and stops only for reachability or the key."
        >
          {endpoint === null ? (
            <p className="text-muted">A retriever endpoint is checked when you submit.</p>
          ) : (
            <>
              <PreflightReport preflight={endpoint.preflight} />
              <PreflightButton />
            </>
          )}
        </Step>
        <Step
          number={3}
          title="Cells"
          description="Each input mode runs with each protocol. A pair is one cell, with a board of its own."
        >
          <ChoiceGroup
            name="target"
            type="radio"
            label="Benchmark and split"
            options={targets.map(({ value, label, hint, disabled }) => ({ value, label, hint, disabled }))}
            defaultValues={[target.value]}
          />
          <div key={target.benchmark} className="grid gap-x-8 gap-y-4 sm:grid-cols-2">
            <input type="hidden" name="cells_of" value={target.benchmark} />
            <ChoiceGroup
              name="modes"
              label="Input modes"
              options={modes.options}
              defaultValues={modes.chosen}
            />
            <ChoiceGroup
              name="protocols"
              label="Protocols"
              options={protocols.options}
              defaultValues={protocols.chosen}
            />
          </div>
        </Step>
        {corpus && (
          <Step
            number={4}
            title="Retriever"
            description="For the retrieved mode. The model is sent the top ten documents."
          >
            <RetrievalFields
              benchmark={target.benchmark}
              split={target.split.name}
              chosen={choices.retriever}
              {...{ corpus, retrievers }}
            />
          </Step>
        )}
        <Step number={last - 1} title="Estimate" description="Identical requests are sent once.">
          <LiveEstimate shown={choices.query}>
            {typeof estimate === "string" ? (
              <Notice tone="warn">{estimate}</Notice>
            ) : (
              <EstimatePanel estimate={estimate} ownModel={endpoint !== null} />
            )}
          </LiveEstimate>
          <Button name="step" value="estimate" formNoValidate className="not-noscript:hidden">
            Update estimate
          </Button>
          {choices.spendingCap !== null && (
            <TextField
              name="spending_cap"
              label="Spending cap"
              defaultValue={choices.spendingCap}
              type="number"
              min={0}
              step="any"
              placeholder="None"
              hint="US dollars. The run pauses when it gets there."
              className="max-w-xs"
            />
          )}
        </Step>
        <Step number={last} title="Submit">
          <Terms maintainer={maintainer} heldOut={target.split.visibility === "held_out"} />
        </Step>
      </div>
    </ActionForm>
  );
}
