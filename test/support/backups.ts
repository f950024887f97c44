import { buffer } from "node:stream/consumers";
import yauzl from "yauzl";
import { createBackup } from "@/lib/operations/backups/create-backup";
import { restoreBackup } from "@/lib/operations/backups/restore-backup";
import { writeArchive } from "@/lib/operations/backups/write-archive";
import { OPERATOR } from "@/lib/operations/context";
import { readSettings } from "@/lib/platform/settings";
import { withClient } from "./database";
import { TEST_SECRET } from "./site";

function contextFor(client, databaseUrl, overrides) {
  const settings = { ...readSettings({}), databaseUrl, secret: TEST_SECRET, ...overrides };
  return { actor: OPERATOR, client, settings, secretIsGenerated: false };
}

export function backUp(databaseUrl: string, file: string, settings = {}) {
  return withClient(databaseUrl, (client) => createBackup(contextFor(client, databaseUrl, settings), file));
}

export function restore(databaseUrl: string, file: string, { secretLost = false, ...settings } = {}) {
  return withClient(databaseUrl, (client) =>
    restoreBackup(contextFor(client, databaseUrl, settings), file, { secretLost, adoptSecret() {} }),
  );
}

/** Unpacks a backup, lets `edit` change or replace the files' texts, and zips them again. */
export async function repack(from: string, to: string, edit): Promise<string> {
  const files = {};
  const zip = await yauzl.openPromise(from, { autoClose: false });
  for await (const entry of zip.eachEntry()) {
    files[entry.fileName] = (await buffer(await zip.openReadStreamPromise(entry))).toString();
  }
  zip.close();
  const entries = Object.entries(edit(files) ?? files).map(([name, text]) => [
    name,
    () => [Buffer.from(text)],
  ]);
  await writeArchive(to, Object.fromEntries(entries));
  return to;
}
