import { posix } from "node:path";
import { parseRecord } from "@/lib/packs/fields";
import { Findings, within, type Place } from "@/lib/packs/findings";
import { jsonRecords } from "@/lib/packs/json-records";
import { LIMITS } from "@/lib/packs/limits";
import type { PackReader } from "@/lib/packs/pack-reader";
import { isReleaseSplit } from "@/lib/packs/split-names";
import { itemSchema, type ItemRecord } from "./item-record";
import { suiteManifestSchema, type ContestEntry } from "./manifest";

export interface Item {
  record: ItemRecord;
  place: Place;
}

export interface ContestItems {
  entry: ContestEntry;
  items: Item[];
}

const OWN_FIELDS = ["item_id", "question_text_native", "question_text_staticized"];

/** With no list of contests: every items.jsonl, or else the JSON Lines files at the top, or else the one file. */
function itemFiles({ paths }: PackReader): string[] {
  const named = paths.filter((path) => /(^|\/)items\.jsonl$/i.test(path));
  if (named.length > 0) return named;
  const top = paths.filter((path) => /^[^/]*\.(jsonl|ndjson)$/i.test(path));
  return top.length === 0 && paths.length === 1 && paths[0] !== "benchmark.json" ? paths : top;
}

function listsContests({ manifest }: PackReader): boolean {
  return Object.hasOwn(Object(manifest?.value), "contests");
}

/** It reports nothing: the pack may be another format's. */
export async function holdsItems(reader: PackReader): Promise<boolean> {
  if (listsContests(reader)) return true;
  const [path = ""] = itemFiles(reader);
  const file = reader.source.files.get(path);
  const bytes = file && file.size <= LIMITS.textBytes ? await file.read().catch(() => null) : null;
  const [first] = bytes ? jsonRecords(bytes, path, new Findings()) : [];
  return OWN_FIELDS.some((field) => Object.hasOwn(Object(first?.value), field));
}

async function readItems(reader: PackReader, file: string): Promise<Item[]> {
  return [...(await reader.records(file))].flatMap((line) => {
    const record = parseRecord(itemSchema, line, reader.findings);
    return record === null ? [] : { record, place: line.place };
  });
}

/** The folders named as splits that hold the items, where no list of contests says that they are one suite. */
export function splitFolders(reader: PackReader): string[] {
  if (listsContests(reader)) return [];
  const folders = itemFiles(reader).flatMap((file) => file.split("/").slice(0, -1));
  return [...new Set(folders.filter(isReleaseSplit).map((name) => name.toLowerCase()))];
}

async function unlistedContests(reader: PackReader): Promise<ContestItems[]> {
  const files = itemFiles(reader);
  if (files.length === 0)
    reader.findings.fault({ file: "benchmark.json", path: ["contests"] }, "is required");
  // Merged, a public split would show the rubrics of the held-out one beside it.
  const splits = splitFolders(reader);
  if (splits.length > 1) {
    const advice = "A suite is one split, so import each of these folders by itself";
    reader.findings.fault({ file: `${splits.join("/, ")}/` }, `are different splits. ${advice}`);
    return [];
  }
  const contests = new Map<string, ContestItems>();
  for (const file of files) {
    const items = await readItems(reader, file);
    const { dir, name } = posix.parse(file);
    const fallback =
      items.find(({ record }) => record.benchmark_id)?.record.benchmark_id ?? (posix.basename(dir) || name);
    for (const item of items) {
      const id = item.record.benchmark_id ?? fallback;
      const contest = contests.get(id) ?? { entry: { id }, items: [] };
      contest.items.push(item);
      contests.set(id, contest);
    }
  }
  return [...contests.values()];
}

export async function findContests(reader: PackReader): Promise<ContestItems[]> {
  const { manifest, findings } = reader;
  const listing = manifest === null ? {} : parseRecord(suiteManifestSchema, manifest, findings);
  if (listing === null) return [];
  if (manifest === null || listing.contests === undefined) return unlistedContests(reader);

  const contests: ContestItems[] = [];
  for (const [at, entry] of listing.contests.entries()) {
    const place = within(manifest.place, "contests", at);
    const wanted = entry.items ?? `${entry.id}/items.jsonl`;
    const file = reader.find(wanted);
    if (listing.contests.findIndex(({ id }) => id === entry.id) < at)
      findings.fault(within(place, "id"), "is used twice");
    else if (file === null)
      findings.fault(within(place, "items"), `names ${wanted}, which is not in the pack`);
    else contests.push({ entry, items: await readItems(reader, file) });
  }
  return contests;
}
