import type { Figure } from "@/lib/core/problem";
import { datasetFiles, findDatasets } from "@/lib/packs/find-datasets";
import { emptySplit, type PackFormat, type PackSplit } from "@/lib/packs/pack";
import type { PackReader } from "@/lib/packs/pack-reader";
import { warnOfSharedProblems } from "@/lib/packs/warn-of-shared-problems";
import { crossCheck } from "./cross-check";
import { rubricFigureRecords, visibleFigureRecords, type FigureRecord } from "./problem-record";
import { imagePath, noIdsSeen, readDataset, type Entry } from "./read-dataset";

function addProblem(reader: PackReader, split: PackSplit, entry: Entry): void {
  const { record } = entry;
  const toFigure = ({ file, description }: FigureRecord): Figure => {
    const figure: Figure = { file, description, image: null };
    const path = imagePath(reader, entry, file);
    if (path !== null) reader.attachImage(figure, path);
    return figure;
  };

  split.declaredFigures += visibleFigureRecords(record).length + rubricFigureRecords(record).length;
  split.problems.push({
    id: record.problem_id,
    header: record.header,
    figures: record.header_images.map(toFigure),
    subquestions: record.subquestions.map((sub) => ({
      id: sub.sub_id,
      text: sub.text_open,
      figures: sub.text_images.map(toFigure),
      fullMark: sub.full_mark,
    })),
  });
  for (const { sub_id: subId, tags, rubric, rubric_images, oracle_result } of record.subquestions) {
    if (tags.length > 0) split.tags.set(subId, [...new Set(tags)]);
    if (rubric.length === 0) continue;
    split.keys.set(subId, {
      subId,
      rubric,
      figures: rubric_images.map(toFigure),
      oracleResult: oracle_result,
    });
  }
}

/** The layout of the ChemArgus release (Guo et al. 2026). */
export const chemargus: PackFormat = {
  id: "chemargus",
  kind: "rubric",
  recognises: (reader) => datasetFiles(reader).length > 0,
  async parse(reader, wanted) {
    const splits: PackSplit[] = [];
    for (const dataset of findDatasets(reader, wanted)) {
      const entries = await readDataset(reader, dataset, noIdsSeen());
      const split = emptySplit(dataset.split);
      for (const entry of entries) addProblem(reader, split, entry);
      await crossCheck(reader, dataset, entries);
      splits.push(split);
    }
    warnOfSharedProblems(reader, splits);
    return splits;
  },
};
