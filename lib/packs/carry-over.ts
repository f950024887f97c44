import { isDeepStrictEqual } from "node:util";
import type { SubquestionKey } from "@/lib/core/answer-key";
import { visibleFigures, type Figure, type Problem } from "@/lib/core/problem";

/** What a pack leaves out is taken from an earlier version, so that importing less never loses anything. */

function withImagesOf(figures: Figure[], earlier: Figure[]): Figure[] {
  return figures.map((figure) => ({
    ...figure,
    image: figure.image ?? earlier.find(({ file, image }) => file === figure.file && image)?.image ?? null,
  }));
}

export function lacksImage(figure: Figure): boolean {
  return figure.image === null;
}

/** By problem and file name. Rubric figures are never a source, so none can become visible this way. */
export function carryImages(problems: Problem[], earlier: Problem[]): Problem[] {
  const earlierFigures = new Map(earlier.map((problem) => [problem.id, visibleFigures(problem)]));
  return problems.map((problem) => {
    const source = earlierFigures.get(problem.id) ?? [];
    return {
      ...problem,
      figures: withImagesOf(problem.figures, source),
      subquestions: problem.subquestions.map((sub) => ({
        ...sub,
        figures: withImagesOf(sub.figures, source),
      })),
    };
  });
}

/** A figure that has gained its image is the same figure. */
function sameFigures(a: Figure[], b: Figure[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ file, description, image }, index) => {
      const other = b[index];
      if (file !== other?.file || description !== other.description) return false;
      return image === null || other.image === null || image === other.image;
    })
  );
}

/** The ids of the subquestions whose text, marks, figures and header are as they were. */
export function unchangedSubquestions(problems: Problem[], earlier: Problem[]): Set<string> {
  const earlierById = new Map(earlier.map((problem) => [problem.id, problem]));
  const unchanged = new Set<string>();
  for (const problem of problems) {
    const old = earlierById.get(problem.id);
    if (old?.header !== problem.header || !sameFigures(problem.figures, old.figures)) continue;
    for (const sub of problem.subquestions) {
      const was = old.subquestions.find(({ id }) => id === sub.id);
      const alike = was !== undefined && isDeepStrictEqual({ ...was, figures: [] }, { ...sub, figures: [] });
      if (alike && sameFigures(sub.figures, was.figures)) {
        unchanged.add(sub.id);
      }
    }
  }
  return unchanged;
}

/** Adds the earlier key of each unchanged subquestion that has none, and the images that rubric figures lack. */
export function carryKeys(
  problems: Problem[],
  keys: ReadonlyMap<string, SubquestionKey>,
  earlier: { problems: Problem[]; keys: SubquestionKey[] },
): Map<string, SubquestionKey> {
  const unchanged = unchangedSubquestions(problems, earlier.problems);
  const earlierKeys = new Map(earlier.keys.map((key) => [key.subId, key]));
  const earlierFigures = new Map(
    earlier.problems.map(({ id, subquestions }) => [
      id,
      subquestions.flatMap((sub) => earlierKeys.get(sub.id)?.figures ?? []),
    ]),
  );
  const carried = new Map<string, SubquestionKey>();
  for (const problem of problems) {
    for (const { id } of problem.subquestions) {
      const key = keys.get(id) ?? (unchanged.has(id) ? earlierKeys.get(id) : undefined);
      if (key === undefined) continue;
      carried.set(id, { ...key, figures: withImagesOf(key.figures, earlierFigures.get(problem.id) ?? []) });
    }
  }
  return carried;
}
