import { setImmediate as breathe } from "node:timers/promises";
import { required } from "@/lib/core/required";
import { sampleOf } from "@/lib/core/scoring/sample-of";
import { differencesFrom, reversed, type PairedDifference } from "@/lib/core/statistics/paired-difference";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import { fromJson, toJson, type Queryable } from "@/lib/platform/database";
import type { CellScore, Pairing } from "@/lib/platform/generated/client";

type Scores = Pick<CellScore, "boardId" | "protocol" | "byProblem">;

/** Give it scores as read from the database: Prisma rounds to 16 digits when it writes, but not when it matches. */
function findPairing(db: Queryable, { boardId, protocol, byProblem }: Scores): Promise<Pairing | null> {
  return db.pairing.findFirst({ where: { boardId, protocol, byProblem: { equals: byProblem } } });
}

/** a - b, or null until the workers have paired both. */
export async function readDifference(db: Queryable, a: Scores, b: Scores): Promise<PairedDifference | null> {
  const [first, second] = [await findPairing(db, a), await findPairing(db, b)];
  if (first === null || second === null) return null;
  const between = (later: Pairing, earlier: Pairing): PairedDifference =>
    required(fromJson<PairedDifference[]>(later.differences)[earlier.position], "difference");
  return first.position >= second.position ? between(first, second) : reversed(between(second, first));
}

/** For the workers' sweep: a few entries at random, from boards whose ranks, which more people wait for, are done. */
export function unpairedEntries(db: Queryable): Promise<Scores[]> {
  return db.$queryRaw<Scores[]>`
    SELECT c."boardId", c.protocol, c."byProblem" FROM "CellScore" c
    JOIN "Run" r ON r.id = c."runId" AND r.review = 'published'
    JOIN "Board" b ON b.id = c."boardId" AND b."rankedEdition" >= b.edition
    WHERE NOT EXISTS (SELECT FROM "Pairing" p
      WHERE (p."boardId", p.protocol, p."byProblem") = (c."boardId", c.protocol, c."byProblem"))
    ORDER BY random() LIMIT 18`;
}

/** For workers. Of two that reach for one position, the loser starts again, and so takes in the winner's row. */
export async function pairScores(db: Queryable, { boardId, protocol, byProblem }: Scores): Promise<void> {
  const questionSet = await db.questionSet.findFirstOrThrow({
    where: { answerKeys: { some: { gradings: { some: { boards: { some: { id: boardId } } } } } } },
  });
  const sample = sampleOf(await loadProblems(db, questionSet.id), questionSet.hash);
  const differenceFrom = differencesFrom(sample, byProblem);
  const differences: PairedDifference[] = [];
  for (let written = 0; written === 0;) {
    if (await findPairing(db, { boardId, protocol, byProblem })) return;
    const earlier = await db.pairing.findMany({
      where: { boardId, protocol, position: { gte: differences.length } },
      select: { byProblem: true },
      orderBy: { position: "asc" },
    });
    for (const other of earlier) {
      differences.push(differenceFrom(other.byProblem));
      await breathe();
    }
    const row = { boardId, protocol, byProblem, position: differences.length };
    const data = { ...row, differences: toJson([...differences, differenceFrom(byProblem)]) };
    written = (await db.pairing.createMany({ data, skipDuplicates: true })).count;
  }
}
