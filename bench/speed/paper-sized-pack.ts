import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { PATH_IDS } from "@/lib/core/retrieval/paths";
import { jsonl } from "@/test/support/pack-files";

/** CrossModalQA's counts (Cai et al. 2026). Its files are not released, so the lengths and sizes are ours. */
export const SIZE = { questions: 1863, texts: 4987, images: 4431 };
const VOCABULARY = 50_000;
const [WIDTH, HEIGHT] = [640, 480];

const bytesOf = (seed: string, length: number) =>
  createHash("shake256", { outputLength: length }).update(seed).digest();
const spell = (rank: number) =>
  [...String(rank)]
    .map((digit) => ["ba", "de", "fi", "go", "ku", "la", "mo", "nu", "po", "ru"][digit])
    .join("");
const WORDS = Array.from({ length: VOCABULARY }, (_, rank) => spell(rank));

/** Word frequencies follow Zipf's law, as they do in prose. */
function prose(seed: string, words: number): string {
  const draws = bytesOf(seed, 2 * words);
  return Array.from(
    { length: words },
    (_, at) => WORDS[Math.floor(VOCABULARY ** (draws.readUInt16BE(2 * at) / 65_536))],
  ).join(" ");
}

const nameOf = (id: string) => `${id[0]}x${spell(Number(id.slice(1)))}`;

/** Writes the same pack every time, and gives its size in bytes. */
export async function writePaperSizedPack(folder: string): Promise<{ text: number; images: number }> {
  mkdirSync(join(folder, "images"), { recursive: true });
  writeFileSync(join(folder, "benchmark.json"), JSON.stringify({ format: "retrieval" }));
  const size = { text: 0, images: 0 };
  function add(document: object): void {
    const line = jsonl([document]);
    size.text += Buffer.byteLength(line);
    appendFileSync(join(folder, "corpus.jsonl"), line);
  }
  for (let at = 0; at < SIZE.texts; at++) {
    const id = `t${at}`;
    add({
      id,
      kind: "text",
      title: nameOf(id),
      text: `${nameOf(id)} – ${prose(id, 500 + ((at * 997) % 6000))}`,
    });
  }
  const noise = sharp(bytesOf("noise", (WIDTH * HEIGHT * 3) / 16), {
    raw: { width: WIDTH / 4, height: HEIGHT / 4, channels: 3 },
  });
  const picture = await noise.resize(WIDTH, HEIGHT).jpeg({ quality: 60 }).toBuffer();
  for (let at = 0; at < SIZE.images; at++) {
    const id = `i${at}`;
    // A JPEG comment makes each file differ, without the cost of encoding thousands.
    const comment = Buffer.from([0xff, 0xfe, 0, id.length + 2, ...Buffer.from(id)]);
    const bytes = Buffer.concat([picture.subarray(0, 2), comment, picture.subarray(2)]);
    size.images += bytes.length;
    writeFileSync(join(folder, "images", `${id}.jpg`), bytes);
    add({ id, kind: "image", title: nameOf(id), file: `images/${id}.jpg` });
  }
  const questions = Array.from({ length: SIZE.questions }, (_, at) => {
    const gold = [`t${2 * at}`, `t${2 * at + 1}`, `i${2 * at}`, `i${2 * at + 1}`];
    const named = gold
      .slice(0, 1 + (at % 4))
      .map(nameOf)
      .join(" ");
    const reasoning = { path: PATH_IDS[at % 5], hops: 2 + (at % 4) };
    return {
      id: `q${at}`,
      question: `${prose(`q${at}`, 16)} ${named}?`,
      ...reasoning,
      atoms: ["north", "south"],
      answer: "north and south",
      gold_evidence: gold,
    };
  });
  writeFileSync(join(folder, "questions.jsonl"), jsonl(questions));
  return size;
}
