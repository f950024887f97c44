import { openArena } from "./arena";
import { retrievalFiles } from "./retrieval-files";
import { atomJudge } from "./retrieval-players";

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
        submit: (model, fields = {}, owner = arena.site.maintainer) =>
          benchmark.submit(model, cells(fields), owner),
      };
    },
  });
}

export const cellOf = (run, mode: string) => run.cells.find((cell) => cell.mode === mode);
