import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { QuotaRules } from "@/components/admin/quota-rules";
import { formatCount } from "@/components/format/quantities";
import { ActionForm } from "@/components/ui/action-form";
import { SelectField, TextField } from "@/components/ui/fields";
import { PageHeader } from "@/components/ui/page-header";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Section } from "@/components/ui/section";
import { splitValue } from "@/components/vendor/split-value";
import { listBenchmarks } from "@/lib/operations/benchmarks/list-benchmarks";
import { getLimits } from "@/lib/operations/quotas/get-limits";
import { removeQuotaAction, setJudgeCapAction, setQuotaAction } from "./actions";

export const metadata: Metadata = { title: "Limits" };

export default async function LimitsPage(): Promise<ReactNode> {
  const { limits, benchmarks } = await loadPage(async (ctx) => ({
    limits: await getLimits(ctx),
    ...(await listBenchmarks(ctx)),
  }));
  const splits = benchmarks.flatMap(({ slug, splits }) =>
    splits.flatMap(({ name, visibility }) => (visibility === "private" ? [] : splitValue(slug, name))),
  );
  const { daily_judge_calls: cap, judge_calls_today: today } = limits;
  const usual = limits.built_in.held_out;
  return (
    <>
      <PageHeader
        title="Limits"
        description="How much vendors may run, and how much the site spends on judging."
      />
      <Section
        aside
        title="Quotas"
        description="Counted in cells, for each organisation on each split. An organisation's rule comes before a split's, and a split's before the site's. Maintainers have no quota."
      >
        <QuotaRules limits={limits} remove={removeQuotaAction} />
      </Section>
      <Section
        aside
        title="Set a quota"
        description="It replaces any rule for the same organisation and split. A full run is 9 cells."
      >
        <ActionForm action={setQuotaAction} submit="Save quota" className="max-w-2xl">
          <div className="grid gap-4 sm:grid-cols-2">
            <TextField
              name="organization"
              label="Organisation"
              placeholder="Every organisation"
              hint="Its name, as under People."
              autoComplete="off"
            />
            <SelectField
              name="split"
              label="Split"
              options={[
                { value: "", label: "Each split" },
                ...splits.map((value) => ({ value, label: value })),
              ]}
            />
          </div>
          <div className="grid gap-4 sm:grid-cols-3">
            <TextField
              name="cells_per_period"
              label="Cells in a period"
              type="number"
              min={0}
              placeholder="No limit"
              defaultValue={usual.cells_per_period ?? ""}
            />
            <TextField
              name="period_days"
              label="Period, in days"
              type="number"
              min={1}
              defaultValue={usual.period_days}
              required
            />
            <TextField
              name="cells_at_once"
              label="Cells at once"
              type="number"
              min={0}
              placeholder="No limit"
              defaultValue={usual.cells_at_once ?? ""}
            />
          </div>
        </ActionForm>
      </Section>
      <Section
        aside
        title="Judge calls"
        description="A cap on the whole site's judge calls in a day, from 00:00 UTC."
      >
        <ActionForm action={setJudgeCapAction} submit="Save cap" variant="secondary" className="max-w-sm">
          <div className="space-y-1.5">
            <p>
              <span className="text-lg font-medium">{formatCount(today)}</span>{" "}
              <span className="text-muted">so far today</span>
            </p>
            {cap !== null && (
              <ProgressBar
                label="Judge calls today"
                done={today}
                total={cap}
                tone={today >= cap ? "warn" : "accent"}
              />
            )}
          </div>
          <TextField
            name="daily_judge_calls"
            label="Daily cap"
            type="number"
            min={0}
            placeholder="No cap"
            defaultValue={cap ?? ""}
          />
        </ActionForm>
      </Section>
    </>
  );
}
