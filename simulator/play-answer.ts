import type { SimAnswer, SimRequest } from "./player";
import type { Played } from "./wire/sim-wire";

const CHARACTERS_A_TOKEN = 4;
const TOKENS_AN_IMAGE = 100;

function tokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_A_TOKEN);
}

function inputTokens({ system, messages }: SimRequest): number {
  return messages.reduce(
    (sum, { text, images }) => sum + tokens(text) + images.length * TOKENS_AN_IMAGE,
    tokens(system ?? ""),
  );
}

function inline({ text, reasoning, finish }: Played, quirk: SimAnswer["quirk"]): string {
  const thoughts = reasoning || "Let me work through this.";
  if (quirk === "closing_tag_only") return `${thoughts}\n</think>\n\n${text}`;
  return finish === "length" && text === ""
    ? `<think>\n${thoughts}`
    : `<think>\n${thoughts}\n</think>\n\n${text}`;
}

/** Spends the cap on reasoning first, as a real model does, and counts the tokens. */
export function playAnswer(answer: SimAnswer, request: SimRequest, cap: number, chunkSize: number): Played {
  const reasoning = (answer.reasoning ?? "").slice(0, cap * CHARACTERS_A_TOKEN);
  const text = answer.text.slice(0, (cap - tokens(reasoning)) * CHARACTERS_A_TOKEN);
  const cut = text.length < answer.text.length || reasoning.length < (answer.reasoning ?? "").length;
  const input = inputTokens(request);
  const played: Played = {
    model: request.model,
    text,
    reasoning,
    finish: cut ? "length" : (answer.finish ?? "stop"),
    usage:
      answer.usage === null
        ? null
        : { input, cached: Math.floor(input / 2), text: tokens(text), reasoning: tokens(reasoning) },
    pieces: (whole) =>
      Array.from({ length: Math.ceil(whole.length / chunkSize) }, (_, index) =>
        whole.slice(index * chunkSize, (index + 1) * chunkSize),
      ),
  };
  if (answer.quirk !== "inline_reasoning" && answer.quirk !== "closing_tag_only") return played;
  return { ...played, text: inline(played, answer.quirk), reasoning: "" };
}
