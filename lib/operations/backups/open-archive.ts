import { statSync } from "node:fs";
import { basename } from "node:path";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { ArgusError, isArgusError } from "@/lib/core/argus-error";
import { fingerprintOf } from "@/lib/platform/secrets";
import {
  FORMAT_VERSION,
  formatSchema,
  MANIFEST_FILE,
  manifestSchema,
  SECRET_FILE,
  tableFile,
  type ArchivedTable,
  type Manifest,
  type Row,
} from "./manifest";
import { zipLines } from "./zip-lines";

export interface Archive {
  manifest: Manifest;
  /** Present when the site's secret was a generated one. */
  secret: string | null;
  /** Throws, at the latest after the last row, unless the table is whole. */
  rows(table: ArchivedTable): AsyncGenerator<Row>;
  close(): void;
}

type Lines = (name: string) => AsyncGenerator<string>;

export const NEWER_BACKUP = "The backup was made by a newer release of Argusboard";

export function damaged(fault: string): ArgusError {
  return new ArgusError("invalid", `The backup is damaged: ${fault}. Use another copy.`);
}

function notABackup(file: string): ArgusError {
  return new ArgusError(
    "invalid",
    `${file} is not a whole Argusboard backup: name a zip that \`argusboard backup\` wrote.`,
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A backup that was unpacked and zipped again may have gained a folder around it. */
async function linesIn(zip: ZipFile, file: string): Promise<Lines> {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  const [manifest, another] = [...entries.keys()].filter((name) => basename(name) === MANIFEST_FILE);
  if (manifest === undefined || another !== undefined) throw notABackup(file);
  return async function* (name) {
    const entry = entries.get(manifest.slice(0, -MANIFEST_FILE.length) + name);
    if (entry === undefined) throw damaged(`${name} is missing`);
    try {
      yield* zipLines(zip, entry);
    } catch {
      throw damaged(`${name} is not as it was written`);
    }
  };
}

async function textOf(lines: AsyncIterable<string>): Promise<string> {
  let text = "";
  for await (const line of lines) text += `${line}\n`;
  return text.trim();
}

async function readManifest(lines: Lines, file: string): Promise<Manifest> {
  const json = parseJson(await textOf(lines(MANIFEST_FILE)));
  if (json === undefined) throw damaged(`${MANIFEST_FILE} is not JSON`);
  const version = formatSchema.safeParse(json).data?.format_version;
  if (version === undefined) throw notABackup(file);
  if (version > FORMAT_VERSION) {
    throw new ArgusError("conflict", `${NEWER_BACKUP} (its format is ${version}): upgrade this program.`);
  }
  const parsed = manifestSchema.safeParse(json);
  if (!parsed.success) throw damaged(`${MANIFEST_FILE} has a bad ${parsed.error.issues[0]?.path.join(".")}`);
  return parsed.data;
}

async function* rowsOf(lines: Lines, { name, columns, rows }: ArchivedTable): AsyncGenerator<Row> {
  let count = 0;
  for await (const line of lines(tableFile(name))) {
    const row = parseJson(line);
    count++;
    const fits =
      Array.isArray(row) &&
      row.length === columns.length &&
      row.every((value) => value === null || typeof value === "string");
    if (!fits) throw damaged(`row ${count} of ${tableFile(name)} cannot be read`);
    yield row;
  }
  if (count !== rows) throw damaged(`${tableFile(name)} has ${count} rows, not ${rows}`);
}

/** Nothing is unpacked to disk. */
export async function openArchive(file: string): Promise<Archive> {
  if (statSync(file, { throwIfNoEntry: false }) === undefined)
    throw new ArgusError("not_found", `There is no ${file}.`);
  let zip: ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(file, { autoClose: false });
    const lines = await linesIn(zip, file);
    const manifest = await readManifest(lines, file);
    const secret = manifest.secret.included ? await textOf(lines(SECRET_FILE)) : null;
    if (secret !== null && fingerprintOf(secret) !== manifest.secret.fingerprint)
      throw damaged("its secret has been changed");
    return { manifest, secret, rows: (table) => rowsOf(lines, table), close: () => zip?.close() };
  } catch (error) {
    zip?.close();
    throw isArgusError(error) || (error as NodeJS.ErrnoException).code === "EACCES"
      ? error
      : notABackup(file);
  }
}
