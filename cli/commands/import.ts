import { resolve } from "node:path";
import { importProgress } from "@/cli/import-progress";
import { withSite } from "@/cli/with-site";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { OPERATOR } from "@/lib/operations/context";
import type { Settings } from "@/lib/platform/settings";

interface ImportOptions {
  benchmark: string;
  split?: string;
  visibility?: string;
  dryRun?: boolean;
  json?: boolean;
}

export async function importPath(settings: Settings, path: string, options: ImportOptions): Promise<void> {
  const { benchmark, split, visibility, dryRun = false } = options;
  const progress = importProgress();
  const report = await withSite(settings, (site) =>
    importPack(
      { ...site, actor: OPERATOR },
      resolve(path),
      {
        benchmark,
        split,
        visibility,
        dry_run: dryRun,
      },
      { onProgress: progress.report },
    ),
  ).finally(progress.stop);
  if (options.json) return console.log(JSON.stringify(report));

  console.log(dryRun ? `Checked ${report.benchmark}; nothing was stored.` : `Imported ${report.benchmark}.`);
  for (const { name, problems, subquestions, marks, figures, runnable } of report.splits) {
    const counts = `${problems} problems, ${subquestions} subquestions, ${marks} marks, ${figures} figures`;
    console.log(`  ${name}: ${counts}${runnable ? "" : "; cannot be run yet"}`);
  }
  for (const warning of report.warnings) console.log(`Warning: ${warning}`);
}
