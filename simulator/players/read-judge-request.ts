import type { SimRequest } from "@/simulator/player";

export interface JudgeRequest {
  subId: string;
  token: string;
  /** Only the fenced answer: the rubric and the earlier answers must earn nothing. */
  answer: string;
  /** The whole prompt. */
  text: string;
}

/** Null when the request does not ask for a verdict. */
export function readJudgeRequest(request: SimRequest): JudgeRequest | null {
  const text = request.messages.at(-1)?.text ?? "";
  const [, subId, token] = text.match(/^Subquestion: (.+)\nVerdict token: (\w+)$/m) ?? [];
  if (subId === undefined || token === undefined) return null;
  const answer = text.match(new RegExp(`^BEGIN ANSWER ${token}\\n([^]*)\\nEND ANSWER ${token}$`, "m"))?.[1];
  return answer === undefined ? null : { subId, token, answer, text };
}
