import { parseRecord } from "@/lib/packs/fields";
import { findDatasets } from "@/lib/packs/find-datasets";
import type { PackFormat, PackSplit } from "@/lib/packs/pack";
import type { PackReader } from "@/lib/packs/pack-reader";
import { splitOfFolder } from "@/lib/packs/split-names";
import { warnOfSharedProblems } from "@/lib/packs/warn-of-shared-problems";
import { readCorpus, type Corpus } from "./read-corpus";
import { readQuestions } from "./read-questions";
import { settingsRecord } from "./records";

function named({ paths }: PackReader, file: string): string[] {
  return paths.filter((path) => `/${path.toLowerCase()}`.endsWith(`/${file}`));
}

/** A corpus and questions, as docs/retrieval.md describes. Split folders share the corpus at the top, or have their own. */
export const retrievalFormat: PackFormat = {
  id: "retrieval",
  kind: "retrieval",
  recognises: (reader) =>
    named(reader, "corpus.jsonl").length > 0 && named(reader, "dataset.jsonl").length === 0,
  async parse(reader, wanted, staging) {
    const { findings } = reader;
    const given = parseRecord(
      settingsRecord,
      reader.manifest ?? { value: {}, place: { file: "" } },
      findings,
    );
    const { text_limit: textLimit, image_titles: imageTitles } = given ?? settingsRecord.parse({});
    const files = named(reader, "questions.jsonl");
    if (files.length === 0) {
      findings.fault(
        { file: "questions.jsonl" },
        "is missing: import the folder or zip that holds it beside corpus.jsonl",
      );
      return [];
    }

    const corpora = new Map<string, Corpus>();
    const splits: PackSplit[] = [];
    const name =
      reader.find("questions.jsonl") === null ? wanted : (wanted ?? splitOfFolder(reader.source.folderName));
    for (const { split, file, folder } of findDatasets(reader, name, files)) {
      const path = reader.find(`${folder}corpus.jsonl`, "corpus.jsonl");
      if (path === null) {
        findings.fault({ file: `${folder}corpus.jsonl` }, "is missing");
        continue;
      }
      const corpus =
        corpora.get(path) ?? (await readCorpus(reader, path, { textLimit, imageTitles }, staging));
      corpora.set(path, corpus);
      const { documents, frame } = corpus;
      const questions = await readQuestions(reader, file, corpus);
      splits.push({
        name: split,
        ...questions,
        tags: new Map(),
        declaredFigures: frame.images,
        frame,
        documents,
      });
    }
    warnOfSharedProblems(reader, splits);
    return splits;
  },
};
