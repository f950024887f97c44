import { resolve } from "node:path";
import { replaceSecret, withDataFolderLocked } from "@/cli/data-folder";
import { withConnection } from "@/cli/with-database";
import { checkBackup } from "@/lib/operations/backups/check-backup";
import { describeBackup } from "@/lib/operations/backups/manifest";
import { restoreBackup } from "@/lib/operations/backups/restore-backup";
import { OPERATOR } from "@/lib/operations/context";
import type { Settings } from "@/lib/platform/settings";

export async function restore(
  settings: Settings,
  path: string,
  { dryRun, secretLost }: { dryRun?: boolean; secretLost?: boolean },
): Promise<void> {
  const file = resolve(path);
  const contents = describeBackup(await checkBackup(settings.packageRoot, file));
  if (dryRun) return console.log(`The backup is whole: ${contents}. Nothing was restored.`);

  const { applied, keys, sessionsKept } = await withDataFolderLocked(settings, () =>
    withConnection(settings, (client, resolved) =>
      restoreBackup(
        { actor: OPERATOR, client, settings: resolved, secretIsGenerated: settings.secret === null },
        file,
        {
          secretLost,
          adoptSecret: (secret) => replaceSecret(settings.dataDir, secret),
        },
      ),
    ),
  );
  console.log(`Restored ${contents}.`);
  for (const name of applied) console.log(`Applied ${name}.`);
  if (keys.resealed > 0) console.log(`Stored keys now encrypted under this site's secret: ${keys.resealed}.`);
  if (!sessionsKept)
    console.log("The secret has changed, so everyone is signed out. Passwords and API tokens still work.");
  for (const label of keys.remaining)
    console.error(`Warning: this cannot be read, and must be entered again: ${label}.`);
  console.log("Start the site with these same settings. Unfinished runs will go on.");
}
