import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { toRanking } from "@/lib/core/retrieval/ranking";
import { questionMetrics } from "@/lib/core/retrieval/ranking-metrics";
import { readRunFile } from "@/lib/core/retrieval/read-run-file";
import { openRetrievalArena } from "@/test/support/retrieval-arena";
import { questionRow } from "@/test/support/retrieval-files";

const DATA = process.env.ARGUS_TEST_DATA;
const read = (file) => readFileSync(path.join(DATA, "trec", file), "utf8");
const rows = (file) =>
  read(file)
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));

/** trec_eval's names for our figures. Its output has no P_1 or recall_1. */
const NAMES = {
  P_5: "precision@5",
  P_10: "precision@10",
  recall_5: "recall@5",
  recall_10: "recall@10",
  success_1: "hit@1",
  success_5: "hit@5",
  success_10: "hit@10",
};

describe.skipIf(!DATA)("NIST's trec_eval", () => {
  const arena = openRetrievalArena();

  test.each([
    ["results.test", "out.test.aq"],
    ["results.trunc", "out.test.aqc"],
  ])("%s gives the figures of %s, for each topic and in a run's means", async (results, output) => {
    const judgements = rows("qrels.test");
    const topics = ["301", "302", "303"];
    const goldOf = (topic) =>
      judgements.filter((row) => row[0] === topic && row[3] !== "0").map((row) => row[2]);
    // Ranked documents that were never judged are outside this corpus, and so are unknown ids.
    const ids = [...new Set(judgements.map((row) => row[2]))];

    const { rankings } = readRunFile(read(results));
    const kinds = new Map(ids.map((id) => [id, "text"]));
    const ours = Object.fromEntries(
      topics.map((topic) => {
        const gold = goldOf(topic).map((id) => ({ id, kind: "text" }));
        return [
          topic,
          questionMetrics({ gold, ranking: toRanking(rankings.get(topic) ?? [], kinds).documents }, "all"),
        ];
      }),
    );
    const benchmark = await arena.corpus({
      corpus: ids.map((id) => ({ id, kind: "text", title: "", text: id })),
      questions: topics.map((id) => questionRow(1, { id, gold_evidence: goldOf(id) })),
    });
    const id = await benchmark.submit(await arena.endpoint(() => ""), {
      modes: ["retrieved"],
      retrieval: { run_file: read(results) },
    });
    const { retrieval } = (await arena.site.maintainer.waitFor(id)).cells[0];
    ours.all = retrieval.all;

    const expected = rows(output).filter(([name]) => name in NAMES);
    expect(expected).toHaveLength(28);
    expect(expected.map(([name, topic]) => [name, topic, ours[topic][NAMES[name]].toFixed(4)])).toEqual(
      expected,
    );
    expect(retrieval.image).toBeNull();
  });
});
