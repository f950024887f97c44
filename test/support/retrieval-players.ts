import { judgeAtoms } from "@/simulator/players/judge-atoms";
import { readJudgeRequest } from "@/simulator/players/read-judge-request";
import { askedIds } from "./scripted";

export const atomJudge = (request) => judgeAtoms(readJudgeRequest(request));

/** The number of the question that a request asks, and the ids of the documents that come with it. */
export const numberOf = (request) => Number(askedIds(request)[0].slice(1));
export const sentIds = (request) =>
  [...request.messages[0].text.matchAll(/^\[Document \d+\] Title (\w+)$/gm)].map((match) => match[1]);

/** It knows one atom from the question's gold text, and the other from its gold image. */
export function faithfulModel(request) {
  const [n, ids] = [numberOf(request), sentIds(request)];
  const atoms = [
    ids.includes(`t${n}`) && `secret-a${n}`,
    ids.includes(`i${((n - 1) % 6) + 1}`) && `secret-b${n}`,
  ];
  return atoms.filter(Boolean).join("; ") || "a guess";
}
