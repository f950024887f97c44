import type { ContestLabels } from "@/lib/core/suites/contest";
import type { Findings } from "@/lib/packs/findings";
import type { ContestItems } from "./find-contests";

const ACRONYMS: [RegExp, string][] = [
  [/pho(?![a-z])|physics/i, "physics"],
  [/cho(?![a-z])|usnco|chemistry/i, "chemistry"],
  [/(?:^|[^a-z])(?:i|usa|c|b|in)bo(?![a-z])|biology/i, "biology"],
];

/** Released items name no subject, but their contests' acronyms do. */
export function contestSubject({ entry, items }: ContestItems): string {
  const stated = entry.subject ?? items.find(({ record }) => record.subject)?.record.subject;
  return stated ?? ACRONYMS.find(([acronym]) => acronym.test(entry.id))?.[1] ?? "science";
}

/** Only what the pack states, since what it leaves out is kept from earlier imports. */
export function contestLabels(
  { entry, items }: ContestItems,
  marks: number,
  findings: Findings,
): ContestLabels {
  const { id, title, lines } = entry;
  const ofItems = (field: "date" | "source"): string | undefined =>
    items.flatMap(({ record }) => record[field] || []).sort()[0];
  if (lines && [lines.winner, lines.gold, lines.silver, lines.bronze].some((line) => (line ?? 0) > marks)) {
    findings.warn(
      `A line of ${id} is above its ${marks} marks. Lines are in contest points, for the same problems.`,
    );
  }
  if (lines?.source === null) findings.warn(`The medal lines of ${id} name no source.`);
  const labels: ContestLabels = {
    title,
    date: entry.date === undefined ? ofItems("date") : entry.date,
    source: entry.source === undefined ? ofItems("source") : entry.source,
    lines: lines && { ...lines, outOf: marks },
  };
  return Object.fromEntries(Object.entries(labels).filter(([, value]) => value !== undefined));
}
