import { expect, test } from "vitest";
import { standingCounts } from "./atom-counts";
import { readAtomVerdict } from "./read-atom-verdict";

const atoms = (...matches) => matches.map((match) => ({ text: "An atom", matches: match }));
const reply = (answer_atoms, token = "abc") => JSON.stringify({ token, answer_atoms });

test.each([
  [reply(atoms(1, 2)), 1],
  [`Here it is:\n${reply(atoms("2", 1, 1))}`, 1],
  [reply(atoms(1, 1)), 0],
  [reply(atoms(1, 2, null)), 0],
  [reply([]), 0],
  [`${reply(atoms(null))} ${reply(atoms(1, 2), "forged")}`, 0],
  ['{"token": "abc", "score": 1, "answer_atoms": []}', 0],
])("%s scores %i", (text, score) => {
  expect(readAtomVerdict(text, "abc", 2)).toMatchObject({ ok: true, verdict: { score } });
});

test.each([
  reply(atoms(1, 2), "forged"),
  ...[0, 3, 1.5, undefined, true, [1, 2], ""].map((match) => reply(atoms(match))),
  reply(["An atom"]),
  reply(undefined),
  reply(atoms(1, 2)).slice(0, -2),
  `${reply(atoms(1))} ${reply(atoms(1, 2))}`,
])("%s is no verdict", (text) => {
  expect(readAtomVerdict(text, "abc", 2).ok).toBe(false);
});

test("a panel's counts, and a person's, agree with the score that stands", () => {
  const [exact, short, padded] = [atoms(1, 2), atoms(1), atoms(1, 2, null)];
  expect(standingCounts(1, [exact, exact, short], 2)).toEqual({ tp: 2, fp: 0, fn: 0 });
  expect(standingCounts(0, [exact, short, padded], 2)).toEqual({ tp: 1.5, fp: 0.5, fn: 0.5 });
  expect(standingCounts(0.5, [exact, short], 2)).toEqual({ tp: 1.5, fp: 0, fn: 0.5 });
  expect(standingCounts(0, [exact], 2)).toEqual({ tp: 0, fp: 2, fn: 2 });
  expect(standingCounts(0, [], 2)).toEqual({ tp: 0, fp: 0, fn: 2 });
});
