import fc from "fast-check";
import { expect, test } from "vitest";
import { toRanking } from "./ranking";
import { questionMetrics, SCOPES } from "./ranking-metrics";
import { readRunFile } from "./read-run-file";

test("orders by score and then by id descending, whatever the rank column says", () => {
  const file =
    "\uFEFF# a note\r\nq1 Q0 a 1 1.5 run\r\nq1\tQ0\tb\t2\t15e-1\trun and more\r\n\r\nq1 Q0 c 3 2 run\rq1 Q0 B 4 1.5 run\nq1 Q0 c 5 -1 run";
  expect(readRunFile(file)).toEqual({
    ok: true,
    tag: "run",
    rankings: new Map([["q1", ["c", "b", "a", "B"]]]),
  });
});

test.each([
  ["", "is empty"],
  ["q1 0 a 1", "qrels"],
  ["q1,Q0,a,1,2,run", "separated by spaces or tabs"],
  ["qid Q0 docno rank score tag", "remove any heading"],
  ["q1 Q0 a 1 2 run\nq1 Q0 b 2 1,5 run", "line 2 has a score that is not a number"],
  ["q1 Q0 a 1 NaN run", "score"],
])("refuses %j", (file, fault) => {
  expect(readRunFile(file)).toEqual({ ok: false, faults: [expect.stringContaining(fault)] });
});

test("what is kept of a ranking gives the same figures as all of it", () => {
  const ids = fc.uniqueArray(fc.nat(80).map(String), { maxLength: 80, size: "max" });
  const kindOf = (id) => (Number(id) > 70 ? null : Number(id) % 4 === 0 ? "image" : "text");
  const refs = (list) => list.map((id) => ({ id, kind: kindOf(id) }));
  fc.assert(
    fc.property(ids, ids, (ranked, wanted) => {
      const gold = refs(wanted).filter(({ kind }) => kind);
      const kinds = new Map(
        refs(ranked)
          .filter(({ kind }) => kind)
          .map(({ id, kind }) => [id, kind]),
      );
      const { documents } = toRanking([...ranked, ...ranked], kinds);
      for (const scope of SCOPES) {
        expect(questionMetrics({ gold, ranking: documents }, scope)).toEqual(
          questionMetrics({ gold, ranking: refs(ranked) }, scope),
        );
      }
    }),
    { seed: 8 },
  );
});
