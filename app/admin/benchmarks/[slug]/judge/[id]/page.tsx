import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { readQuery } from "@/app/_web/read-query";
import { AgreementView, SOURCE_LABELS } from "@/components/judging/agreement-view";
import { ScoreField } from "@/components/judging/score-field";
import { SheetView } from "@/components/judging/sheet-view";
import { Shortcuts } from "@/components/judging/shortcuts";
import { StepLinks } from "@/components/judging/step-links";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { ProgressBar } from "@/components/ui/progress-bar";
import { getCalibration } from "@/lib/operations/judging/get-calibration";
import { gradeAction, withdrawAction } from "./actions";

export const metadata: Metadata = { title: "Calibration" };

export default async function CalibrationPage({
  params,
  searchParams,
}: PageProps<"/admin/benchmarks/[slug]/judge/[id]">): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, readQuery(searchParams)]);
  const { benchmark, source, size, graded, next, agreement } = await loadPage((ctx) =>
    getCalibration(ctx, id, query),
  );
  return (
    <>
      <PageHeader
        eyebrow={<Link href={`/admin/benchmarks/${benchmark}/judge`}>{benchmark}</Link>}
        title="Calibration"
        description={
          next
            ? "Grade each answer by its answer key. The judge's scores stay hidden until the last, and yours change no run's score."
            : `${SOURCE_LABELS[source]}.`
        }
      />
      {next && (
        <>
          <Shortcuts />
          <div className="mb-2 flex flex-wrap items-center justify-between gap-2">
            <div className="w-64">
              <ProgressBar label="Graded" done={graded} total={size} />
            </div>
            <StepLinks
              at={next.at}
              total={size}
              hrefOf={(at) => `/admin/benchmarks/${benchmark}/judge/${id}?at=${at}`}
            />
          </div>
          <SheetView sheet={next.sheet}>
            <ActionForm
              key={next.at}
              action={gradeAction}
              submit="Save and go on"
              hidden={{ id, at: String(next.at) }}
              label="Your score"
              className="sm:flex-row sm:flex-wrap sm:items-end sm:[&>div[tabindex]]:w-full"
            >
              <ScoreField fullMark={next.sheet.full_mark} given={next.score} />
            </ActionForm>
          </SheetView>
        </>
      )}
      {agreement && (
        <div className="max-w-3xl">
          <AgreementView agreement={agreement} />
        </div>
      )}
      <ActionForm
        action={withdrawAction}
        submit="Withdraw this calibration"
        variant="danger"
        size="small"
        hidden={{ id, benchmark }}
        confirm="It leaves the report card. Your reason goes in the audit log."
        className="mt-8"
      >
        <TextField name="reason" label="Reason" required />
      </ActionForm>
    </>
  );
}
