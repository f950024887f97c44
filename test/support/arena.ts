import { afterAll, beforeAll } from "vitest";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { startSimulator } from "@/simulator/start-simulator";
import { packWriters, problemRow, splitFiles } from "./pack-files";
import { register, scriptedJudge, scriptedReader } from "./scripted";
import { startTestSite, type TestSiteOptions } from "./site";

/** A problem of `steps` subquestions, worth 1, 2, 3… marks, with a figure in its header. */
export function stepwiseRow(id: string, steps = 3) {
  return {
    ...problemRow(id),
    subquestions: Array.from({ length: steps }, (_, at) => ({
      sub_id: `${id}-${at + 1}`,
      tags: [],
      text_open: `Step ${at + 1} of ${id}.`,
      text_images: [],
      full_mark: at + 1,
      rubric: [`Result ${at + 1} of ${id} (${at + 1} points)`],
      rubric_images: [],
    })),
  };
}

export const stepwiseRows = (count: number, steps = 3) =>
  Array.from({ length: count }, (_, at) => stepwiseRow(`P${at + 1}`, steps));

/** One site and one simulator for a test file. Each test adds benchmarks and models of its own. */
export function openArena(options: TestSiteOptions = {}) {
  const packs = packWriters();
  const models = {};
  const retrievers = {};
  let made = 0;

  const arena = {
    site: undefined as Awaited<ReturnType<typeof startTestSite>>,
    simulator: undefined as Awaited<ReturnType<typeof startSimulator>>,

    /** Serves a player under a new name, and registers it. */
    async endpoint(player, fields = {}, owner = arena.site.maintainer) {
      const model = `model-${++made}`;
      models[model] = player;
      return {
        id: await register(owner, arena.simulator, model, fields),
        model,
        requests: () => arena.simulator.requests.filter((request) => request.model === model),
        peakConcurrency: () => arena.simulator.stats.peakConcurrency[model],
      };
    },

    /** The same for a retriever. */
    async retriever(rank, owner = arena.site.maintainer) {
      const model = `retriever-${++made}`;
      retrievers[model] = rank;
      return {
        id: await register(owner, arena.simulator, model, { api: "retriever" }),
        model,
        queries: () => arena.simulator.queries.filter((query) => query.model === model),
      };
    },

    async benchmark({
      rows = stepwiseRows(2),
      files = undefined,
      visibility = "public",
      judge: judgePlayer = scriptedJudge(),
      reader: readerPlayer = scriptedReader,
      graderFields = {},
    } = {}) {
      const { operator, maintainer } = arena.site;
      const slug = `benchmark-${++made}`;
      const folder = packs.folder(files ?? (await splitFiles(rows)));
      const importAs = (visibility) =>
        importPack(operator, folder, { benchmark: slug, split: "main", visibility });
      await importAs(visibility);
      const judge = await arena.endpoint(judgePlayer, graderFields);
      const reader = await arena.endpoint(readerPlayer, graderFields);
      await maintainer.put(`/benchmarks/${slug}/grading`, { judges: [judge.id], reader: reader.id });
      const request = (endpoint, fields = {}) => ({
        benchmark: slug,
        split: "main",
        endpoint: endpoint.id,
        modes: ["text"],
        protocols: ["sequential_carry"],
        ...fields,
      });
      /** Gives the run's id. */
      const submit = async (endpoint, fields = {}, owner = maintainer): Promise<string> =>
        (await owner.post("/runs", request(endpoint, fields))).id;
      return { slug, judge, reader, request, submit, importAs };
    },
  };

  beforeAll(async () => {
    arena.simulator = await startSimulator({ models, retrievers, record: true });
    arena.site = await startTestSite(options);
  });
  afterAll(async () => {
    await arena.site.close();
    await arena.simulator.close();
  });
  return arena;
}

/** Holds up whoever awaits `passed` until the test opens it. */
export function gate() {
  let open: () => void;
  const passed = new Promise<void>((resolve) => (open = resolve));
  return { passed, open };
}
