import type { ReactNode } from "react";
import { formatCount } from "@/components/format/quantities";
import { SOURCE_LABELS } from "@/components/judging/agreement-view";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Row, RowList } from "@/components/ui/row-list";
import { Time } from "@/components/ui/time";
import type { JudgeDesk } from "@/lib/operations/judging/get-judge-desk";
import { drawSampleAction, uploadAction } from "./actions";
import { SplitField } from "./controls";

export function Calibrations({ desk }: { desk: JudgeDesk }): ReactNode {
  const hidden = { slug: desk.benchmark };
  return (
    <div className="max-w-3xl space-y-5">
      {desk.calibrations.length > 0 && (
        <RowList label="Calibrations">
          {desk.calibrations.map(({ id, source, created_at, size, graded, agreement, current }) => (
            <Row
              key={id}
              title={
                agreement
                  ? `Same score on ${formatCount(agreement.exact)} of ${formatCount(size)}; mean error ${agreement.mae.toFixed(2)} marks`
                  : `${formatCount(graded)} of ${formatCount(size)} graded`
              }
              details={
                <>
                  {SOURCE_LABELS[source]}, <Time value={created_at} />
                  {!current && ". It is not of the current judges."}
                </>
              }
              action={
                <ButtonLink href={`/admin/benchmarks/${desk.benchmark}/judge/${id}`} size="small">
                  {agreement ? "See the figures" : "Go on grading"}
                </ButtonLink>
              }
            />
          ))}
        </RowList>
      )}
      <div className="grid gap-x-10 gap-y-6 sm:grid-cols-2">
        <ActionForm
          action={drawSampleAction}
          submit="Grade a blind sample"
          variant="secondary"
          label="Blind sample"
          hidden={hidden}
        >
          <div className="flex gap-3">
            <SplitField desk={desk} />
            <TextField
              name="size"
              label="Answers"
              type="number"
              min={1}
              max={1000}
              defaultValue={50}
              className="w-28"
            />
          </div>
        </ActionForm>
        <ActionForm
          action={uploadAction}
          submit="Upload scores"
          variant="secondary"
          label="Upload"
          hidden={hidden}
        >
          <TextField
            name="file"
            label="CSV file"
            type="file"
            accept=".csv,.tsv,.txt"
            required
            hint="Up to 1 MB, with the columns item, group, max_score, expert_score and judge_score, from the current judges."
          />
        </ActionForm>
      </div>
    </div>
  );
}
