import { posix } from "node:path";
import { invalidField } from "@/lib/core/argus-error";
import { listed } from "./findings";
import type { PackReader } from "./pack-reader";
import { bySplitOrder, DEFAULT_SPLIT, URL_NAME, URL_NAME_RULE } from "./split-names";

export interface Dataset {
  split: string;
  file: string;
  /** The split's folder with its last slash, or "" at the top of the pack. */
  folder: string;
}

/** Every dataset.jsonl, or else the one file that can stand for it. */
export function datasetFiles({ paths }: PackReader): string[] {
  const named = paths.filter((path) => /(^|\/)dataset\.jsonl$/i.test(path));
  if (named.length > 0) return named;
  const others = paths.filter((path) => /^[^/]*\.(jsonl|ndjson)$/i.test(path));
  if (others.length === 1) return others;
  return paths.length === 1 && paths[0] !== "benchmark.json" ? paths : [];
}

function depth(path: string): number {
  return path.split("/").length;
}

function inSplitFolders(reader: PackReader, files: string[]): Dataset[] {
  const datasets = files.map((file) => {
    const folder = posix.dirname(file);
    return { split: posix.basename(folder).toLowerCase(), file, folder: `${folder}/` };
  });
  for (const dataset of datasets) {
    const first = datasets.find(({ split }) => split === dataset.split);
    const place = { file: dataset.folder };
    if (first !== dataset) reader.findings.fault(place, `names the same split as ${first?.folder}`);
    if (!URL_NAME.test(dataset.split)) reader.findings.fault(place, `a split folder's name ${URL_NAME_RULE}`);
  }
  return datasets.sort((a, b) => bySplitOrder(a.split, b.split));
}

/** `wanted` picks one of a root's split folders, and names a pack that is a single split. */
export function findDatasets(
  reader: PackReader,
  wanted: string | undefined,
  all: string[] = datasetFiles(reader),
): Dataset[] {
  const top = all.reduce((least, file) => Math.min(least, depth(file)), Infinity);
  const files = all.filter((file) => depth(file) === top);
  const deeper = all.filter((file) => depth(file) > top);
  const [first] = files;
  if (first === undefined) reader.findings.fault({ file: "dataset.jsonl" }, "is missing");
  if (deeper.length > 0) reader.findings.warn(`Datasets in deeper folders were not read: ${listed(deeper)}.`);

  if (first !== undefined && top === 1) {
    const own = reader.source.folderName?.toLowerCase() ?? "";
    return [{ split: wanted ?? (URL_NAME.test(own) ? own : DEFAULT_SPLIT), file: first, folder: "" }];
  }
  const datasets = inSplitFolders(reader, files);
  const chosen = datasets.filter(({ split }) => wanted === undefined || split === wanted);
  if (chosen.length === 0 && datasets.length > 0) {
    const names = datasets.map(({ split }) => split).join(", ");
    throw invalidField("split", `must be one of the pack's split folders: ${names}`);
  }
  return chosen;
}
