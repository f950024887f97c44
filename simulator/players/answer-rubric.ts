import { GOLD_OPENING } from "@/lib/core/protocols/oracle-scaffolded";
import { required } from "@/lib/core/required";
import type { SimReply, SimRequest } from "@/simulator/player";
import { draw } from "./draw";
import { LEAD_INS } from "./lead-ins";
import { creditedWording, type RubricScript, type ScoringPoint } from "./rubric-script";
import type { Traits } from "./traits";

/** How far luck on a point, and the exact wording of a request, can move a model's skill either way. */
const LUCK = 0.3;
const NOISE = 0.04;
/** A right answer that is this close to failing has its slip, if the point has one. */
const SLIP_MARGIN = 0.15;
const LOST_DETAIL_HANDICAP = 0.4;
const NO_FIGURE_HANDICAP = 0.7;

interface Sitting {
  script: RubricScript;
  request: SimRequest;
  traits: Traits;
  wholeProblem: boolean;
  /** Everything that the model was asked, as a seed. */
  asked: string;
}

/** Answers the subquestions of the last message, knowing mode and protocol only from the request itself. */
export function answerRubric(script: RubricScript, request: SimRequest, traits: Traits): SimReply | null {
  const last = request.messages.at(-1)?.text ?? "";
  const ids = last.match(/(?<=^Subquestion )\S+(?=:$)/gm) ?? [];
  if (ids.length === 0 || !ids.every((id) => script.points.has(id))) return null;

  const asked = request.messages.flatMap(({ role, text }) => (role === "user" ? [text] : [])).join("\n");
  const sitting: Sitting = { script, request, traits, wholeProblem: ids.length > 1, asked };
  if (draw(request.model, "refusal", ids) < (traits.refusals ?? 0)) {
    return { text: "I am sorry, but I cannot help with this question.", finish: "refusal" };
  }

  let onTrack = last.startsWith(GOLD_OPENING) || lastAnswerHolds(script, request);
  const sections = ids.map((id) => {
    const points = required(script.points.get(id), `script of ${id}`);
    const lines = points.map((point) => `- ${attempt(sitting, point, onTrack)}`).join("\n");
    onTrack = allEarned(points, lines);
    return `**${id}**\n\n${lines}`;
  });
  const text = sections.join("\n\n");

  // One token cap covers the whole reply, so a whole problem meets it more often.
  if (draw(request.model, "truncation", ids) < (traits.truncations ?? 0) * ids.length) {
    return { text: text.slice(0, text.lastIndexOf(" ", text.length * 0.7)), finish: "length" };
  }
  return text;
}

function allEarned(points: ScoringPoint[], answer: string): boolean {
  return points.every((point) => creditedWording(point, answer) !== undefined);
}

function lastAnswerHolds(script: RubricScript, { messages }: SimRequest): boolean {
  const id = messages.at(-3)?.text.match(/^Subquestion (\S+):$/m)?.[1];
  return id === undefined || allEarned(script.points.get(id) ?? [], messages.at(-2)?.text ?? "");
}

/** Luck is the same in every cell, so that the gaps between cells come from the handicaps. */
function attempt(sitting: Sitting, point: ScoringPoint, onTrack: boolean): string {
  const { request, traits, wholeProblem, asked } = sitting;
  const swing = (...seed: string[]): number => 2 * draw(request.model, point.right, ...seed) - 1;
  const ability = traits.skill + LUCK * swing() + NOISE * swing(asked);
  const unhindered = ability - point.difficulty - (wholeProblem ? traits.wholeProblemHandicap : 0);
  const afterFigure = unhindered - figureHandicap(sitting, point);
  const margin = afterFigure - (point.builds_on_previous && !onTrack ? traits.carryHandicap : 0);

  if (unhindered < 0) return point.wrong;
  if (afterFigure < 0) return `${LEAD_INS.figure_reading} ${point.wrong}`;
  if (margin < 0) return `${LEAD_INS.carried_error} ${point.wrong}`;
  if (point.slip !== undefined && margin < SLIP_MARGIN) return point.slip.answer;
  return swing("alternative") > 0 ? (point.alternative ?? point.right) : point.right;
}

function figureHandicap({ script, request, traits, asked }: Sitting, point: ScoringPoint): number {
  if (point.figure === undefined) return 0;
  if (request.messages.some(({ images }) => images.length > 0)) return traits.imageHandicap;
  const { transcription } = required(script.figures.get(point.figure), `transcription of ${point.figure}`);
  if (asked.includes(transcription)) return point.lost_in_transcription ? LOST_DETAIL_HANDICAP : 0;
  return asked.includes("[Figure]\n") ? 0 : NO_FIGURE_HANDICAP;
}
