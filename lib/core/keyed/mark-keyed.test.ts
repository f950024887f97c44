import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { markKeyed } from "./mark-keyed";

const key = (form, value, marksByCorrect = null) => ({ form, value: [...value], marksByCorrect });
const mark = (reply, keyed, more = {}) =>
  markKeyed({ reply, subId: "q1", covered: ["q1"], key: keyed, fullMark: 2, ...more });
/** What the reply was read as, or null. */
const read = (reply, keyed, more = {}) =>
  /^Read as (.*)\.$/.exec(mark(reply, keyed, more).verdict.rubric_points[0].reason)?.[1] ?? null;

describe("a choice", () => {
  it.each([
    "Final answer: B",
    "final answer: b",
    "**Final answer: B**",
    "**Final Answer:** (B)",
    "**Final answer**: **B**.",
    "Final answer: [B]",
    "Final answer: `B`",
    "Final answer：Ｂ",
    "FINAL ANSWER = 'b'",
    "Final answer: Option B",
    "Final answer: B) 3 m/s",
    "Final answer: B. A ball falls",
    "Final answer: (B) I only.",
    "Final answer: (B) a = 3g",
    "Final answer: B, a larger force",
    "Final answer: B, I think",
    "Final answer: B, A is too small",
    "Final answer: B because A is too small",
    "Final answer: (B), not (C)",
    "Final answer: ~~C~~ B",
    "Final answer: (B), since (A) is too small and (C) is too big",
    "Final answer: (B) 3 m; (A) and (C) are wrong",
    "Final answer: (B) Both (A) and (C)",
    "Final answer: B, i.e. 3 m",
    "Final answer: B, T cells",
    "Final answer:\nB (mitosis)\n- C (meiosis): incorrect",
    "Final answer: B; C does not hold",
    "Final answer: B. E. coli and C. elegans",
    "Final answer: A. Wait, actually B",
    "Final answer: B. Actually, A is too small",
    "Final answer: B\nThat is my final answer",
    "Final answer: ✅ \\textcolor{red}{B}",
    "Final answer: (B) $\\boxed{4.9}$",
    "### Final Answer\n\n**B**\n\nA is wrong.",
    "Final answer:\r\n$$\r\n\\boxed{B}\r\n$$",
    "Final Answer: The final answer is $\\boxed{B}$. I hope the final answer is clear.",
    "So the final answer is **B**.",
    "\\boxed{\\text{B}}",
    "$\\boxed{\\textbf{(B)}\\ 3\\,\\mathrm{m/s}}$",
    "\\[ \\boxed{\\mathrm{b}} \\]",
    "\\boxed{\\text{Final answer: B}}",
    "\\text{Final answer: } \\mathbf{B}",
    "Final answer: A\n\nWait, I dropped a sign.\n\nFinal answer: B",
    "Final answer: A. No, final answer: B",
    "\\boxed{A} is tempting.\nFinal answer: B",
    "Final answer: A\nOn reflection, \\boxed{B}",
  ])("%j is B", (reply) => {
    expect(mark(reply, key("choice", "B"))).toMatchObject({ readable: true, verdict: { score: 2 } });
    expect(mark(reply, key("choice", "A"))).toMatchObject({ readable: true, verdict: { score: 0 } });
  });

  it.each([
    "A, C",
    "c and a",
    "AC",
    "(A) (C)",
    "A C",
    "A & C",
    "{A, C}",
    "[A, C]",
    "Both A and C",
    "\\boxed{A}, \\boxed{C}",
    "(A) 3 m and (C) 5 m",
    "\n- A\n- C",
    "\nA. Mitosis\nC. Meiosis",
    "\n- **A** (mitosis)\n- **C** (meiosis)",
    "A) 3 m, C) 5 m",
    "A (mitosis) and C (meiosis)",
    "Statements A and C",
    "A as well as C",
  ])("%j is A and C, and earns nothing where only A is right", (value) => {
    expect(mark(`Final answer: ${value}`, key("choice", "AC")).verdict.score).toBe(2);
    expect(mark(`Final answer: ${value}`, key("choice", "A")).verdict.score).toBe(0);
  });

  it.each(["(A) I only", "A (I only)", "A because it floats", "a"])("%j is A alone", (value) => {
    expect(read(`Final answer: ${value}`, key("choice", "A"))).toBe("A");
  });

  it.each([
    "It must be B.",
    "Final answer:",
    "Final answer: A or B",
    "Final answer: A (3 m) or B (5 m)",
    "Final answer: A–C",
    "Final answer: \\boxed{A} or \\boxed{B}",
    "Final answer: (A) 3 m or (B) 5 m",
    "Final answer: A ball falls",
    "Final answer: I cannot tell",
    "Final answer: bad",
    "Final answer: 42",
    "Final answer: A\nFinal answer: none of them",
    "\\boxed{A",
  ])("%j is unreadable, and scores 0", (reply) => {
    expect(mark(reply, key("choice", "A"))).toMatchObject({ readable: false, verdict: { score: 0 } });
  });
});

describe("an order", () => {
  const order = key("sequence", "2413");
  it.each([
    "2 4 1 3",
    "2, 4, 1, 3.",
    "2413",
    "2-4-1-3",
    "2 → 4 → 1 → 3",
    "**[2, 4, 1, 3]**",
    "\\boxed{2 \\to 4 \\to 1 \\to 3}",
    "2, 4, 1 and 3 (oldest first)",
    "2, 4, 1, 3 (2 is oldest)",
    "2, 4, 1, 3, I think",
    "2 (egg), 4 (larva), 1 (pupa), 3 (adult)",
    "(2) (4) (1) (3)",
  ])("%j is right", (value) => expect(mark(`Final answer: ${value}`, order).verdict.score).toBe(2));
  it.each(["2 4 3 1", "2 4 1", "2 4 1 3 5"])("%j is wrong", (value) => {
    expect(mark(`Final answer: ${value}`, order)).toMatchObject({ readable: true, verdict: { score: 0 } });
  });
  it.each(["2413 or 2431", "2, 4, 1, 3 or 2, 4, 3, 1", "2 4 1 3 (or 2 4 3 1)", "unsure"])(
    "%j is unreadable",
    (value) => {
      expect(mark(`Final answer: ${value}`, order).readable).toBe(false);
    },
  );
  it("takes letters, Roman numerals and numbered lists", () => {
    expect(read("Final answer: iii > i > ii", key("sequence", ["III", "I", "II"]))).toBe("III, I, II");
    expect(read("Final answer:\n1. c\n2. a\n3. b", key("sequence", "CAB"))).toBe("C, A, B");
  });
});

describe("true and false", () => {
  const truths = key("true_false", "TFFT", [0, 0, 0.4, 1.2, 2]);
  it.each([
    "T, F, F, T",
    "tfft",
    "**True**, **False**, **False** and **True**. Hope that helps.",
    "A: true, B: false, C: false, D: true",
    "(d) T (a) T (b) F (c) F",
    "\n1. True\n2. False\n3. False\n4. True",
    "\\boxed{\\text{T F F T}}",
    "✓ ✗ ✗ ✓",
    "✅ ❌ ❌ ✔️",
    "A → True, B → False, C → False, D → True",
    "A: correct, B: incorrect, C: incorrect, D: correct",
    "\n| A | True |\n| B | False |\n| C | False |\n| D | True |",
    "\nA. True, in plants or fungi\n\nB. False\n\nC. False\n\nD. True\n\nGood luck.",
  ])("%j is right", (value) => expect(mark(`Final answer: ${value}`, truths).verdict.score).toBe(2));

  it("quotes a list whose lines stand apart, and nothing after it", () => {
    const list = "Final answer:\n\nA: true\n\nB: false\n\nC: false\n\nD: true";
    expect(mark(`${list}\n\nGood luck.`, truths).verdict.rubric_points[0].evidence).toBe(list);
  });

  it("earns the marks for the number right, or all or nothing without them", () => {
    const scores = (keyed) =>
      ["TFFF", "TFTF", "TTTF"].map((value) => mark(`Final answer: ${value}`, keyed).verdict.score);
    expect(scores(truths)).toEqual([1.2, 0.4, 0]);
    expect(scores(key("true_false", "TFFT"))).toEqual([0, 0, 0]);
  });
  it.each(["T, F, F", "TFFTT", "TFFT or TFFF", "A: T, B: F, C: F, D: true or false"])(
    "%j is unreadable",
    (value) => {
      expect(mark(`Final answer: ${value}`, truths).readable).toBe(false);
    },
  );
});

describe("one reply to several subquestions", () => {
  const covered = ["p_1", "p_1.2", "p_10"];
  const readAll = (reply) => covered.map((subId) => read(reply, key("choice", "A"), { subId, covered }));

  it("gives each the statements under its own id", () => {
    const reply =
      "**p_10**\nFinal answer: C\n\n## Subquestion p\\_1:\nFinal answer: A\n\np_1.2. By p_1,\n\\boxed{B}";
    expect(readAll(reply)).toEqual(["A", "B", "C"]);
    expect(readAll("Final answer for p_1: A\nFinal answer (p_10): C")).toEqual(["A", null, "C"]);
  });
  it("goes by order only where no id is named and the count fits", () => {
    expect(readAll("Final answer: \\boxed{A}\nFinal answer: B\nFinal answer: C")).toEqual(["A", "B", "C"]);
    expect(readAll("Final answer: A")).toEqual([null, null, null]);
  });
});

it("quotes the reply and stays within the marks, whatever is written", () => {
  const word = fc.constantFrom(
    "Final answer:",
    "\\boxed{",
    "}",
    "\n",
    "A",
    "T",
    "2",
    ",",
    "or",
    "(",
    "*",
    " ",
  );
  const keys = [key("choice", "A"), key("sequence", "2A"), key("true_false", "TT", [0, 1, 2])];
  fc.assert(
    fc.property(fc.array(word), fc.constantFrom(...keys), (words, keyed) => {
      const { verdict, readable } = mark(words.join(""), keyed);
      expect(words.join("")).toContain(verdict.rubric_points[0].evidence);
      expect(readable ? [0, 1, 2] : [0]).toContain(verdict.score);
    }),
    { seed: 7, numRuns: 500 },
  );
});
