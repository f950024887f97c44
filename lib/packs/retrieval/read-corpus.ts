import { posix } from "node:path";
import type { CorpusFrame, DocumentKind } from "@/lib/core/retrieval/corpus";
import { parseRecord } from "@/lib/packs/fields";
import { counted, listed, within } from "@/lib/packs/findings";
import type { PackDocument, Staging } from "@/lib/packs/pack";
import type { PackReader } from "@/lib/packs/pack-reader";
import { streamRecords } from "@/lib/packs/stream-records";
import { documentRecord } from "./records";

export interface Corpus {
  /** By id, since a pack may well list its gold documents first. */
  documents: PackDocument[];
  kinds: Map<string, DocumentKind>;
  /** Texts that a model gets only the start of. */
  cut: Set<string>;
  /** No line was faulty, so an id that it lacks is really missing. */
  whole: boolean;
  frame: Omit<CorpusFrame, "corpus">;
}

export async function readCorpus(
  reader: PackReader,
  path: string,
  settings: Pick<CorpusFrame, "textLimit" | "imageTitles">,
  { texts, onProgress }: Staging,
): Promise<Corpus> {
  const { findings } = reader;
  const documents: PackDocument[] = [];
  const kinds = new Map<string, DocumentKind>();
  const cut = new Set<string>();
  const missing: string[] = [];
  const faultsBefore = findings.faultCount;
  let sentCharacters = 0;

  const report = (done: number, total: number): void => onProgress?.({ stage: "reading_texts", done, total });
  for await (const line of streamRecords(reader, path, report)) {
    const record = parseRecord(documentRecord, line, findings);
    if (record === null) continue;
    const { id, kind, title, text, file } = record;
    if (kinds.has(id)) findings.fault(within(line.place, "id"), `${id} is the id of an earlier document too`);
    kinds.set(id, kind);
    const document: PackDocument = { id, title, text: null, image: null };
    documents.push(document);
    if (kind === "text" && text !== null) {
      document.text = await texts.add(text);
      sentCharacters += Math.min(text.length, settings.textLimit);
      if (text.length > settings.textLimit) cut.add(id);
    } else if (kind === "image" && file) {
      const found = reader.find(posix.join(posix.dirname(path), file.replaceAll("\\", "/")), file);
      if (found === null) missing.push(file);
      else reader.attachImage(document, found);
    } else {
      findings.fault(
        within(line.place, kind === "text" ? "text" : "file"),
        `is required where kind is ${kind}`,
      );
    }
  }
  if (missing.length > 0)
    findings.warn(`${path} names ${counted(missing.length, "missing image")}: ${listed(missing)}.`);

  documents.sort((a, b) => (a.id < b.id ? -1 : 1));
  const textCount = documents.filter(({ text }) => text !== null).length;
  const frame = {
    ...settings,
    texts: textCount,
    images: documents.length - textCount,
    meanTextLength: Math.round(sentCharacters / Math.max(1, textCount)),
  };
  return { documents, kinds, cut, whole: findings.faultCount === faultsBefore, frame };
}
