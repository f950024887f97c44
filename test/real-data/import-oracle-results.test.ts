import { readFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { oracleResult } from "@/lib/core/oracle-result";

const DATA = process.env.ARGUS_TEST_DATA;

/** Model-labelled, from reading the rubrics: these name a structure or formula only in a rule for the judge. */
const IN_RULES = ["Exam-04-T10-4", "Exam-16-T8-1", "Exam-23-T10-8"];

function isSubsequence(part: string, whole: string): boolean {
  let at = 0;
  return [...part].every((character) => (at = whole.indexOf(character, at) + 1) > 0);
}

describe.skipIf(!DATA)("oracle results of ChemArgus dev", () => {
  let all;
  beforeAll(() => {
    const lines = readFileSync(path.join(DATA, "chemargus/dev/dataset.jsonl"), "utf8").trim().split("\n");
    all = lines
      .flatMap((line) => JSON.parse(line).subquestions)
      .map(({ sub_id: subId, rubric, rubric_images: figures }) => ({
        subId,
        rubric,
        ...oracleResult({ subId, rubric, figures, oracleResult: null }),
      }));
    expect(all).toHaveLength(157);
  });
  const idsWhere = (holds) => all.filter(holds).map(({ subId }) => subId);

  test("only those whose answer is a figure alone are empty, and those partly so are doubted", () => {
    expect(idsWhere(({ text }) => text === null)).toEqual(["Exam-22-T4-4", "Exam-23-T8-3", "Exam-23-T8-6"]);
    const doubted = idsWhere(({ doubt }) => doubt !== null);
    expect(doubted).toEqual(
      expect.arrayContaining(["Exam-17-T3-1", "Exam-23-T8-4", "Exam-23-T8-5", ...IN_RULES]),
    );
    expect(doubted.length).toBeLessThan(20);
  });

  test("no marks are left, and nothing is added or moved", () => {
    expect(idsWhere(({ text }) => /\d\s*(points?|marks?)\b|credit|deduct|award/i.test(text ?? ""))).toEqual(
      [],
    );
    expect(idsWhere(({ text, rubric }) => !isSubsequence(text ?? "", rubric.join("\n")))).toEqual([]);
  });

  test("every structure and formula outside a bracketed mark survives", () => {
    const loses = ({ text, rubric }) => {
      const unbracketed = rubric.join("\n").replace(/\(\d+ points?\b[^()]*\)/g, "");
      return (unbracketed.match(/\$[^$]+\$|'[^'\s]+'/g) ?? []).some((piece) => !text?.includes(piece));
    };
    expect(idsWhere(loses)).toEqual(IN_RULES);
  });

  test("the words before a line's first bracketed mark survive byte for byte", () => {
    const checked = all.flatMap(({ subId, text, rubric }) =>
      rubric.flatMap((line) => {
        const words = /^(.+?) \(\d+ points?\b/.exec(line)?.[1];
        return words && text !== null && !/acceptable/.test(words)
          ? [{ subId, kept: text.includes(words) }]
          : [];
      }),
    );
    expect(checked.length).toBeGreaterThan(150);
    expect(checked.filter(({ kept }) => !kept)).toEqual([]);
  });
});
