import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { BenchmarkHeader } from "@/components/admin/benchmark-header";
import { KIND_WORDS } from "@/components/format/kind-words";
import { counted } from "@/components/format/quantities";
import { SelfJudgingNotice } from "@/components/judging/self-judging-notice";
import { Simulated } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/section";
import { getBenchmarkSettings } from "@/lib/operations/benchmarks/get-benchmark-settings";
import { getJudgeDesk } from "@/lib/operations/judging/get-judge-desk";
import { Calibrations } from "./calibrations";
import { Controls } from "./controls";
import { Regrading } from "./regrading";

export const metadata: Metadata = { title: "Judge" };

export default async function JudgeDeskPage({
  params,
}: PageProps<"/admin/benchmarks/[slug]/judge">): Promise<ReactNode> {
  const { slug } = await params;
  const desk = await loadPage((ctx) => getJudgeDesk(ctx, slug));
  const benchmark = await loadPage((ctx) => getBenchmarkSettings(ctx, slug));
  const words = KIND_WORDS[benchmark.kind];
  const header = <BenchmarkHeader benchmark={benchmark} current="Judge" />;
  const settings = `/admin/benchmarks/${slug}`;
  if (desk.splits.length === 0) {
    return (
      <>
        {header}
        <div className="mt-6">
          <EmptyState
            title={desk.judges.length === 0 ? "No judge yet" : `No ${words.key}s yet`}
            actions={<ButtonLink href={settings}>Open the settings</ButtonLink>}
          >
            Once the benchmark has a judge and {words.key}s, you can test the judge here, compare it with
            people, and regrade saved answers.
          </EmptyState>
        </div>
      </>
    );
  }
  return (
    <>
      {header}
      <Section
        aside
        title="Panel"
        description="Of several judges the median counts, and their disagreements are flagged."
      >
        <div className="max-w-3xl space-y-3">
          <ul>
            {desk.judges.map(({ name, model, simulated }, at) => (
              <li key={at}>
                <span className="font-semibold">{name}</span> <code className="text-muted">{model}</code>{" "}
                {simulated && <Simulated />}
              </li>
            ))}
          </ul>
          <SelfJudgingNotice pairs={desk.self_judging} />
          <div className="flex flex-wrap gap-2">
            {desk.flagged > 0 && (
              <ButtonLink href={`/admin/adjudication?benchmark=${slug}`} variant="primary">
                Adjudicate {counted(desk.flagged, "verdict")}
              </ButtonLink>
            )}
            <ButtonLink href={settings}>Change the judges</ButtonLink>
            <ButtonLink href={`/benchmarks/${slug}/judge`}>Public report card</ButtonLink>
          </div>
        </div>
      </Section>
      <Section
        aside
        id="regrading"
        title="Regrading"
        description={`After a change of judge or ${words.key}, saved answers can be marked again. Switch before you publish a run with the new grading, or it starts the new board alone.`}
      >
        <div className="panel max-w-3xl divide-y">
          {desk.splits.map((split) => (
            <Regrading key={split.name} slug={slug} split={split} />
          ))}
        </div>
      </Section>
      <Section
        aside
        id="controls"
        title="Controls"
        description={`Six answers of known worth for each ${words.part} of a sample, at one call each to every judge. The rates are public.`}
      >
        <Controls desk={desk} part={words.part} />
      </Section>
      <Section
        aside
        id="calibration"
        title="Calibration"
        description="The judge's scores beside a person's. Until there are some, the report card says “not calibrated”."
      >
        <Calibrations desk={desk} />
      </Section>
    </>
  );
}
