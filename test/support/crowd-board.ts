import { bootstrap } from "@/lib/core/statistics/bootstrap";
import { toJson, type Database } from "@/lib/platform/database";
import { seededRandom } from "./simulated-scores";

const WORDS = [
  "Alder",
  "Birch",
  "Cedar",
  "Elm",
  "Hazel",
  "Larch",
  "Maple",
  "Rowan",
  "Spruce",
  "Willow",
  "Yew",
];

/**
 * Copies a completed run `count` times with invented scores, far faster than running them. The copies are
 * labelled simulated. Publish a run on the same board afterwards, so that workers rank them.
 */
export async function crowdBoard(
  db: Database,
  runId: string,
  {
    count,
    marks,
    review = "published",
  }: { count: number; marks: number[]; review?: "published" | "pending" },
): Promise<string[]> {
  const { scorings, revision, ...run } = await db.run.findUniqueOrThrow({
    where: { id: runId },
    include: { scorings: { include: { cells: true } }, revision: { include: { endpoint: true } } },
  });
  const [{ cells, ...scoring }] = scorings;
  const { endpoint, ...settings } = revision;
  const { estimate } = bootstrap({ marks, seed: scoring.seed });
  const before = await db.run.count();
  const random = seededRandom(before);
  const ids: string[] = [];
  for (let at = before; at < before + count; at++) {
    const skill = 0.15 + 0.55 * random();
    const name = `${WORDS[at % WORDS.length]} ${at}B`;
    const releaseDate = new Date(Date.UTC(2024, 0, 400 * random() + 900 * skill));
    const { id: endpointId } = await db.endpoint.create({
      data: { ...endpoint, id: undefined, name, releaseDate, openWeights: at % 3 === 0 } as never,
    });
    const copy = await db.endpointRevision.create({
      data: { ...settings, id: undefined, endpointId } as never,
    });
    const { id } = await db.run.create({
      data: {
        ...run,
        id: undefined,
        name,
        revisionId: copy.id,
        simulated: true,
        exposedProblems: at % 7 === 0 ? 1 : 0,
        review,
        publishedAt: review === "published" ? new Date() : null,
      } as never,
    });
    await db.scoring.create({ data: { ...scoring, runId: id, gaps: toJson(scoring.gaps) } as never });
    const cost = 10 ** (3 * skill + 1.5 * random() - 1.5);
    await db.cellScore.createMany({
      data: cells.map((cell, place) => {
        const chance = skill + 0.04 * place;
        const byProblem = marks.map(
          (mark) => (mark * (Number(random() < chance) + Number(random() < chance))) / 2,
        );
        const points = byProblem.reduce((sum, each) => sum + each);
        const [ciLow, ciHigh] = estimate(byProblem).ci ?? [];
        const score = (100 * points) / cell.marks;
        return {
          ...cell,
          runId: id,
          byProblem,
          points,
          score,
          ciLow,
          ciHigh,
          cost,
          detail: toJson(cell.detail),
        };
      }),
    });
    ids.push(id);
  }
  return ids;
}
