import { judgeAtoms } from "@/simulator/players/judge-atoms";
import { readJudgeRequest } from "@/simulator/players/read-judge-request";
import { openArena } from "./arena";
import { retrievalFiles } from "./retrieval-files";
import { askedIds } from "./scripted";

export const atomJudge = (request) => judgeAtoms(readJudgeRequest(request));

/** The number of the question that a request asks, and the ids of the documents that come with it. */
export const numberOf = (request) => Number(askedIds(request)[0].slice(1));
export const sentIds = (request) => [...request.messages[0].text.matchAll(/^\[Document \d+\] Title (\w+)$/gm)].map((match) => match[1]);

/** It knows one atom from the question's gold text, and the other from its gold image. */
export function faithfulModel(request) {
  const [n, ids] = [numberOf(request), sentIds(request)];
  const atoms = [ids.includes(`t${n}`) && `secret-a${n}`, ids.includes(`i${((n - 1) % 6) + 1}`) && `secret-b${n}`];
  return atoms.filter(Boolean).join("; ") || "a guess";
}

export function openRetrievalArena() {
  const arena = openArena();
  return Object.assign(arena, {
    async corpus({ visibility = "public", judge = atomJudge, ...pack } = {}) {
      const benchmark = await arena.benchmark({ files: await retrievalFiles(pack), visibility, judge });
      const cells = (fields) => ({ modes: undefined, protocols: undefined, ...fields });
      return {
        ...benchmark,
        path: `/benchmarks/${benchmark.slug}`,
        request: (model, fields = {}) => benchmark.request(model, cells(fields)),
        submit: (model, fields = {}, owner = arena.site.maintainer) => benchmark.submit(model, cells(fields), owner),
      };
    },
  });
}

export const cellOf = (run, mode: string) => run.cells.find((cell) => cell.mode === mode);
