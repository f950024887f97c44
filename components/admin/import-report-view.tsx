import type { ReactNode } from "react";
import { counted, formatCount } from "@/components/format/quantities";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import type { ImportReport, SplitReport, VersionReport } from "@/lib/operations/benchmarks/import-report";
import { VisibilityBadge } from "./visibility-badge";

const COUNTS = ["problems", "subquestions", "marks", "figures"] as const;

function versionChange(noun: string, version: VersionReport | null): string | false {
  if (version === null || version.change === "unchanged") return false;
  return `${noun} ${version.change === "new" ? "to" : "back to"} version ${version.version}`;
}

function changesOf({ changes, questions, answer_key }: SplitReport): string {
  if (changes.includes("created")) return "new split";
  const words = [
    versionChange("questions", questions),
    versionChange("answer key", answer_key),
    changes.includes("tags") && "tags",
    changes.includes("visibility") && "visibility",
  ];
  return words.filter(Boolean).join(", ") || "none";
}

export function ImportReportView({ report: { splits, warnings } }: { report: ImportReport }): ReactNode {
  const opened = splits.filter(({ visibility, changes }) =>
    changes.some((change) => visibility === "public" && (change === "created" || change === "visibility")),
  );
  return (
    <>
      <Table label="Splits in the pack">
        <thead>
          <tr>
            <th>Split</th>
            {COUNTS.map((count) => (
              <th key={count} className="numeric capitalize">
                {count}
              </th>
            ))}
            <th>Change</th>
          </tr>
        </thead>
        <tbody>
          {splits.map((split) => (
            <tr key={split.name}>
              <th scope="row" className="whitespace-nowrap">
                {split.name} <VisibilityBadge visibility={split.visibility} />{" "}
                {!split.runnable && <Badge tone="bad">Cannot run</Badge>}
              </th>
              {COUNTS.map((count) => (
                <td key={count} className="numeric">
                  {formatCount(split[count])}
                </td>
              ))}
              <td className="min-w-28 first-letter:uppercase">{changesOf(split)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {opened.length > 0 && (
        <Notice>
          Anyone can read the problems and rubrics of a public split:{" "}
          {opened.map(({ name }) => name).join(", ")}.
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="warn">
          <details open={warnings.length <= 8}>
            <summary className="font-semibold">{counted(warnings.length, "warning")}</summary>
            <ul className="mt-1 list-disc space-y-0.5 pl-5 wrap-anywhere">
              {warnings.map((warning, at) => (
                <li key={at}>{warning}</li>
              ))}
            </ul>
          </details>
        </Notice>
      )}
    </>
  );
}
