import { jsonl, png, type Files } from "./pack-files";

export const COLOURS = ["red", "green", "blue", "yellow", "black", "purple"];

/** Texts t1 to t12 and images i1 to i6. No document holds a word of any answer. */
export const corpusRows = () => [
  ...Array.from({ length: 12 }, (_, at) => ({
    id: `t${at + 1}`,
    kind: "text",
    title: `Title t${at + 1}`,
    text: `Body of t${at + 1}.`,
  })),
  ...COLOURS.map((colour, at) => ({
    id: `i${at + 1}`,
    kind: "image",
    title: `Title i${at + 1}`,
    file: `images/${colour}.png`,
  })),
];

/** Question n rests on text n and image n, and has two atoms. */
export const questionRow = (n: number, fields = {}) => ({
  id: `q${n}`,
  question: `What about thing ${n}?`,
  path: "vision_to_text",
  hops: 2,
  answer: `secret-a${n} and secret-b${n}`,
  atoms: [`secret-a${n}`, `secret-b${n}`],
  gold_evidence: [`t${n}`, `i${((n - 1) % 6) + 1}`],
  ...fields,
});

export const questionRows = (count: number) => Array.from({ length: count }, (_, at) => questionRow(at + 1));

export async function retrievalFiles({
  questions = questionRows(2),
  corpus = corpusRows(),
  settings = {},
} = {}): Promise<Files> {
  const files: Files = {
    "benchmark.json": JSON.stringify({ format: "retrieval", ...settings }),
    "corpus.jsonl": jsonl(corpus),
    "questions.jsonl": jsonl(questions),
  };
  for (const colour of COLOURS) files[`images/${colour}.png`] = await png(colour);
  return files;
}

/** A TREC run file, from each question's ids in order. */
export const runFile = (rankings: Record<string, string[]>, tag = "my-run") =>
  Object.entries(rankings)
    .flatMap(([id, ids]) => ids.map((document, at) => `${id} Q0 ${document} ${at + 1} ${1000 - at} ${tag}\n`))
    .join("");
