import { createHash } from "node:crypto";
import type { Player, SimRequest } from "@/simulator/player";
import { readJudgeRequest } from "@/simulator/players/read-judge-request";

/** Players for any rubric pack. The model states the share of the marks that it is to earn, and the judge awards it. */

export const TRANSCRIPTION = "A transcription by the scripted reader";
export const GOLD_OPENING = "The correct result of the previous subquestion:";

/** What the model can tell from a request alone. */
export interface Situation {
  subId: string;
  /** The request asks for several subquestions at once. */
  whole: boolean;
  /** The latest message opens with a correct result. */
  gold: boolean;
  figures: "none" | "images" | "descriptions" | "transcriptions";
}

export function askedIds(request: SimRequest): string[] {
  return [...request.messages.at(-1).text.matchAll(/^Subquestion (\S+):$/gm)].map((match) => match[1]);
}

function figuresIn({ messages }: SimRequest): Situation["figures"] {
  if (messages.some(({ images }) => images.length > 0)) return "images";
  if (messages.some(({ text }) => text.includes(TRANSCRIPTION))) return "transcriptions";
  return messages.some(({ text }) => text.includes("[Figure]")) ? "descriptions" : "none";
}

/** 0, 0.25, 0.5, 0.75 or 1, so that an answer in the wrong place changes the score. */
export function variedShare({ subId, whole, gold, figures }: Situation, salt = ""): number {
  return (createHash("sha1").update(`${salt} ${subId} ${whole} ${gold} ${figures}`).digest()[0] % 5) / 4;
}

export function scriptedModel(share: number | ((situation: Situation) => number) = variedShare): Player {
  return (request) => {
    const ids = askedIds(request);
    const gold = request.messages.at(-1).text.startsWith(GOLD_OPENING);
    const situation = { whole: ids.length > 1, gold, figures: figuresIn(request) };
    const shareOf = (subId) => (typeof share === "number" ? share : share({ subId, ...situation }));
    return ids.map((subId) => `My answer to ${subId} earns ${shareOf(subId)} of its marks.`).join("\n");
  };
}

/** `change` may alter the verdict before it is sent. */
export function scriptedJudge(change: (verdict, request) => unknown = (verdict) => verdict): Player {
  return (request) => {
    const asked = readJudgeRequest(request);
    if (asked === null) return { fault: "http", status: 400, body: "Not a request for a verdict." };
    const [, fullMark, lines] = /Full mark: ([\d.]+)\. Rubric lines: (\d+)\./.exec(asked.text);
    const evidence = asked.answer.split("\n").find((line) => line.includes(` ${asked.subId} earns `)) ?? "";
    const share = Number(/ earns ([\d.]+) /.exec(evidence)?.[1] ?? 0);
    const score = share * Number(fullMark);
    const verdict = {
      token: asked.token,
      score,
      rubric_points: Array.from({ length: Number(lines) }, (_, at) => ({
        index: at + 1,
        awarded: at === 0 ? score : 0,
        evidence: at === 0 ? evidence : "",
        reason: "As scripted.",
      })),
      deductions: [],
      error_types: share < 1 ? ["concept"] : [],
      confidence: 0.9,
    };
    return JSON.stringify(change(verdict, asked));
  };
}

export const scriptedReader: Player = ({ messages }) =>
  `${TRANSCRIPTION}: ${createHash("sha1").update(messages[0].images[0]).digest("hex")}`;

interface Registrar {
  post(path: string, body?: unknown): Promise<{ id: string }>;
}

/** Registers one of a simulator's models, and gives the endpoint's id. */
export async function register(client: Registrar, simulator, model: string, fields = {}): Promise<string> {
  const api = fields.api ?? "openai_chat";
  const endpoint = { name: model, api, base_url: simulator.baseUrl(api), model, ...fields };
  return (await client.post("/endpoints", endpoint)).id;
}

/** Makes the simulator's models `judge` and `reader` grade a benchmark. */
export async function appointGraders(maintainer, simulator, benchmark: string, fields = {}) {
  const judge = await register(maintainer, simulator, "judge", fields);
  const reader = await register(maintainer, simulator, "reader", fields);
  await maintainer.put(`/benchmarks/${benchmark}/grading`, { judges: [judge], reader });
  return { judge, reader };
}
