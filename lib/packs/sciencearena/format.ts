import type { Subquestion } from "@/lib/core/problem";
import { contestFrames } from "@/lib/core/suites/contest";
import { facetTag } from "@/lib/core/suites/facets";
import { describePlace, listed, within, type Place } from "@/lib/packs/findings";
import { emptySplit, type PackFormat, type PackSplit } from "@/lib/packs/pack";
import type { PackReader } from "@/lib/packs/pack-reader";
import { splitOfFolder } from "@/lib/packs/split-names";
import { contestLabels, contestSubject } from "./contest-labels";
import { findContests, holdsItems, splitFolders, type ContestItems, type Item } from "./find-contests";
import { groupProblems } from "./group-problems";
import { itemFigures } from "./item-figures";
import { itemKey } from "./item-key";
import { itemVariant } from "./item-variant";

async function addItem(
  reader: PackReader,
  split: PackSplit,
  item: Item,
  contest: string,
): Promise<Subquestion> {
  const { record } = item;
  const { item_id: id, question_text_native: native, question_text_staticized: textForm } = record;
  const figures = await itemFigures(reader, item, "question_image_paths");
  const solutionFigures = await itemFigures(reader, item, "official_solution_image_paths");
  split.declaredFigures += figures.length + solutionFigures.length;
  const shared = record.question_image_paths.filter((file) =>
    record.official_solution_image_paths.includes(file),
  );
  if (shared.length > 0)
    reader.findings.warn(`Models will see ${listed(shared)}, which ${id} also lists as a solution image.`);

  if (native === null && figures.length > 0) {
    reader.findings.warn(
      `${id} has no question_text_native, so its images are sent with its text-only form.`,
    );
  }

  const variant = itemVariant(item, contest, reader.findings);
  const key = itemKey(item, reader.findings);
  if (key)
    split.keys.set(id, {
      subId: id,
      figures: solutionFigures,
      ...key,
      ...(variant && { variant: variant.key }),
    });
  const tags = [
    ...record.subfield.map((name) => facetTag("subfield", name)),
    ...[...record.ability_tags, ...record.abilities].map((name) => facetTag("ability", name)),
    ...record.tags,
  ];
  if (tags.length > 0) split.tags.set(id, [...new Set(tags)]);
  return {
    id,
    text: native ?? textForm ?? "",
    figures,
    fullMark: record.max_score,
    ...(textForm !== null && { textForm }),
    ...(record.answer_key && { answerForm: record.answer_key.form }),
    ...(variant && { variant: variant.question }),
  };
}

function refuseRepeatedIds(reader: PackReader, contests: ContestItems[]): void {
  const items = new Map<string, Place>();
  const problems = new Map<string, string>();
  for (const { entry, items: own } of contests) {
    for (const { record, place } of own) {
      const earlier = items.get(record.item_id);
      if (earlier)
        reader.findings.fault(within(place, "item_id"), `is also used at ${describePlace(earlier)}`);
      else items.set(record.item_id, place);
      const problem = record.sequence_id ?? record.item_id;
      const owner = problems.get(problem) ?? entry.id;
      if (owner !== entry.id && !earlier)
        reader.findings.fault(within(place, "sequence_id"), `is also a problem of ${owner}`);
      problems.set(problem, owner);
    }
  }
}

/** Contests of items in the format of ScienceArena (Zhao et al. 2026). */
export const sciencearena: PackFormat = {
  id: "sciencearena",
  kind: "suite",
  recognises: holdsItems,
  async parse(reader, wanted) {
    const split = emptySplit(wanted ?? splitFolders(reader)[0] ?? splitOfFolder(reader.source.folderName));
    const contests = await findContests(reader);
    refuseRepeatedIds(reader, contests);
    for (const each of contests) {
      const [contest, subject] = [each.entry.id, contestSubject(each)];
      const problems = groupProblems(each.items, reader.findings);
      if (new Set(problems.map(({ weight }) => weight === undefined)).size > 1) {
        reader.findings.warn(
          `Only some problems of ${contest} have a weight. The others count at their items' marks.`,
        );
      }
      for (const { id, items, weight } of problems) {
        const subquestions: Subquestion[] = [];
        for (const item of items) subquestions.push(await addItem(reader, split, item, contest));
        split.problems.push({
          id,
          header: "",
          figures: [],
          subquestions,
          contest,
          subject,
          ...(weight && { weight }),
        });
      }
    }

    const frames = contestFrames(split.problems);
    const labels = contests.map((each) => {
      const marks = frames.find(({ id }) => id === each.entry.id)?.marks ?? Infinity;
      return [each.entry.id, contestLabels(each, marks, reader.findings)] as const;
    });
    return [{ ...split, frame: { contests: frames }, labels: Object.fromEntries(labels) }];
  },
};
