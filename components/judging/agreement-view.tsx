import type { ReactNode } from "react";
import { counted, formatCount } from "@/components/format/quantities";
import { Badge } from "@/components/ui/badge";
import { DefinitionList } from "@/components/ui/definition-list";
import type { Agreement } from "@/lib/core/calibration/agreement";
import { formatPoints } from "@/lib/core/format-figures";
import type { CalibrationView } from "@/lib/operations/judging/calibration-view";
import { AgreementPlot } from "./agreement-plot";

export const SOURCE_LABELS: Record<CalibrationView["source"], string> = {
  upload: "Scores uploaded by a maintainer",
  sample: "A random sample, graded blind on this site",
};

function fixed(value: number | null, digits = 2): string {
  return value === null
    ? "Undefined: the scores never vary"
    : value
        .toFixed(digits)
        .replace(/^-(?=[0.]*$)/, "")
        .replace("-", "−");
}

export function AgreementView({ agreement }: { agreement: Agreement }): ReactNode {
  const { n, exact, totals } = agreement;
  return (
    <div className="panel flex flex-wrap gap-x-12 gap-y-5 p-4">
      <AgreementPlot points={agreement.points} />
      <div className="min-w-0 flex-1 basis-72">
        <h3 className="eyebrow mb-1.5">Answer by answer</h3>
        <DefinitionList
          items={[
            {
              term: "Same score",
              value: `${formatCount(exact)} of ${formatCount(n)} (${formatPoints((100 * exact) / n)}%)`,
            },
            {
              term: "Mean absolute error",
              value: `${fixed(agreement.mae)} marks (${formatPoints(100 * agreement.normalized_mae)}%)`,
            },
            { term: "Root mean square error", value: `${fixed(agreement.rmse)} marks` },
            { term: "Pearson's r", value: fixed(agreement.pearson, 3) },
            { term: "Lin's concordance", value: fixed(agreement.ccc, 3) },
          ]}
        />
        <h3 className="eyebrow mt-5 mb-1.5">Totals of {counted(totals.groups, "group")}</h3>
        <DefinitionList
          items={[
            { term: "Mean absolute error", value: `${fixed(totals.mae)} marks` },
            {
              term: "Bias, judge − person",
              value: `${totals.bias >= 0.005 ? "+" : ""}${fixed(totals.bias)} marks`,
            },
            { term: "Largest error", value: `${fixed(totals.max_abs)} marks` },
          ]}
        />
        <p className="mt-2">
          <Badge tone={totals.within_one_point ? "good" : "warn"}>
            {totals.within_one_point
              ? "Every total is within one point"
              : "Not every total is within one point"}
          </Badge>
        </p>
      </div>
    </div>
  );
}
