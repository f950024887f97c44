import { splitPool } from "@/lib/operations/benchmarks/split-pool";
import { OPERATOR } from "@/lib/operations/context";

export async function split(
  pool: string,
  options: { out: string; dryRun?: boolean; json?: boolean },
): Promise<void> {
  const report = await splitPool({ actor: OPERATOR }, pool, { out: options.out, dry_run: options.dryRun });
  if (options.json) return console.log(JSON.stringify(report));

  for (const warning of report.warnings) console.error(`Warning: ${warning}`);
  for (const { name, problems, subquestions, marks, images } of report.splits) {
    console.log(
      `${name}: problems ${problems}, subquestions ${subquestions}, marks ${marks}, images ${images}`,
    );
  }
  if (report.dry_run) return console.log("This was a dry run: nothing was written.");
  console.log(`Import this, and keep it secret: ${report.full}`);
  console.log(`Publish this: ${report.public}`);
}
