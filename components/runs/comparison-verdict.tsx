import type { ReactNode } from "react";
import { domainAround, IntervalMark } from "@/components/charts/interval-mark";
import { counted } from "@/components/format/quantities";
import { formatInterval, formatSigned } from "@/components/format/scores";
import { runPath } from "@/components/paths";
import { Link } from "@/components/ui/link";
import { formatPoints } from "@/lib/core/format-figures";
import { MIN_PROBLEMS } from "@/lib/core/statistics/interval";
import type { Comparison } from "@/lib/operations/comparisons/compare-runs";
import { RunBadges } from "./run-badges";

/** Two runs of one model have one name. */
export function sideNames({ a, b }: Comparison): Record<"a" | "b", string> {
  return a.run.name === b.run.name
    ? { a: `${a.run.name} (A)`, b: `${b.run.name} (B)` }
    : { a: a.run.name, b: b.run.name };
}

export function verdictInWords(comparison: Comparison): { title: string; reason: string } {
  const { difference, ci, significant, problems } = comparison;
  const leader = sideNames(comparison)[difference > 0 ? "a" : "b"];
  const lead =
    difference === 0
      ? "The two are level"
      : `${leader} leads by ${formatPoints(Math.abs(difference))} points`;
  const sample = `${lead} on these ${counted(problems, "problem")}`;
  if (ci === null)
    return {
      title: "Too few problems to call",
      reason: `${lead}, but it takes ${MIN_PROBLEMS} problems to tell a lead from luck.`,
    };
  if (significant)
    return {
      title: `${leader} is ahead`,
      reason: `${sample}, which is more than the choice of problems can explain.`,
    };
  return {
    title: "Too close to call",
    reason: `${sample}, and the interval includes 0: other problems like them could favour either.`,
  };
}

export function ComparisonVerdict({ comparison }: { comparison: Comparison }): ReactNode {
  const { difference, ci, significant } = comparison;
  const { title, reason } = verdictInWords(comparison);
  const domain = domainAround([{ value: difference, ci }]);
  return (
    <div className="panel grid grid-cols-1 max-lg:divide-y lg:grid-cols-2 lg:divide-x">
      <div className="p-4">
        <h2 className="font-serif text-xl font-semibold">{title}</h2>
        <p className="mt-0.5 text-muted">{reason}</p>
        <p className="mt-4 flex flex-wrap items-baseline gap-x-3">
          <span className="eyebrow">A − B</span>
          <span className="text-2xl font-semibold">{formatSigned(difference)}</span>
          <span className="text-muted">
            {ci && "95% interval "}
            {formatInterval(ci, formatSigned)}
          </span>
        </p>
        <IntervalMark
          value={difference}
          ci={ci}
          domain={domain}
          reference={0}
          quiet={!significant}
          className="mt-2"
        />
        <div aria-hidden className="mt-1 grid grid-cols-3 text-xs text-muted">
          <span>{formatSigned(domain[0])}, B ahead</span>
          <span className="text-center">0</span>
          <span className="text-right">A ahead, {formatSigned(domain[1])}</span>
        </div>
      </div>
      <div className="grid grid-cols-1 content-center gap-4 p-4">
        {(["a", "b"] as const).map((side) => {
          const { run, score, ci: own } = comparison[side];
          return (
            <div key={side}>
              <div className="flex flex-wrap items-baseline gap-x-2 gap-y-0.5">
                <span className="eyebrow">{side}</span>
                <Link href={runPath(run.id, comparison)} className="link min-w-0 font-medium">
                  {run.name}
                </Link>
                <RunBadges run={run} />
                <span className="ml-auto whitespace-nowrap">
                  <span className="mr-1 text-lg font-semibold">{formatPoints(score)}</span>{" "}
                  <span className="text-xs text-muted">{formatInterval(own)}</span>
                </span>
              </div>
              <IntervalMark value={score} ci={own} />
            </div>
          );
        })}
        <p className="text-xs text-muted">
          Both faced the same problems, so the difference is paired: it can be clear even where these two
          intervals overlap.
        </p>
      </div>
    </div>
  );
}
