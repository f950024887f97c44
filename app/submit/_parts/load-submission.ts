import { KIND_WORDS } from "@/components/format/kind-words";
import { counted } from "@/components/format/quantities";
import { choicesQuery } from "@/components/vendor/choices-query";
import type { Option } from "@/components/ui/fields";
import { splitValue } from "@/components/vendor/split-value";
import { isArgusError } from "@/lib/core/argus-error";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import { modeReveals } from "@/lib/core/reveals-answer-key";
import { listBenchmarks, type BenchmarkSummary } from "@/lib/operations/benchmarks/list-benchmarks";
import type { Context } from "@/lib/operations/context";
import type { EndpointView } from "@/lib/operations/endpoints/endpoint-view";
import { listEndpoints } from "@/lib/operations/endpoints/list-endpoints";
import { isMaintainer } from "@/lib/operations/permissions";
import { getCorpusAccess, type CorpusAccess } from "@/lib/operations/retrieval/get-corpus-access";
import { estimateRun, type Estimate } from "@/lib/operations/runs/estimate-run";
import { BASELINE, RUN_FILE } from "./read-run-request";

type Split = BenchmarkSummary["splits"][number];
export type Target = Option & { benchmark: string; split: Split; corpus?: CorpusAccess };

export interface Choices {
  /** Null where the benchmark has a fixed generator. */
  endpoint: EndpointView | null;
  /** A retriever's id, or another source of rankings. */
  retriever: string;
  target: Target;
  modes: { options: Option[]; chosen: string[] };
  protocols: { options: Option[]; chosen: string[] };
  /** As typed. Null where the endpoint has no prices to count with. */
  spendingCap: string | null;
  /** The choices as the form would put them in the page's address. */
  query: string;
  /** Or why there is none. */
  estimate: Estimate | string;
}

export interface Submission {
  maintainer: boolean;
  endpoints: EndpointView[];
  retrievers: EndpointView[];
  targets: Target[];
  /** Null until there is both an endpoint and a split that takes runs. */
  choices: Choices | null;
}

const VISIBILITIES = {
  public: "Public: you see every answer and verdict",
  held_out: "Held out: questions stay secret, and you see scores once they are published",
  private: "Private: for maintainers only",
};

function targetOf(benchmark: BenchmarkSummary, split: Split, maintainer: boolean): Target {
  const obstacle =
    (!split.has_rubrics && "It has no answer key yet.") ||
    (split.needs_judge && !benchmark.has_judge && "It has no judge yet.") ||
    (!split.open && !maintainer && "It is closed to new runs.");
  return {
    value: splitValue(benchmark.slug, split.name),
    label: `${benchmark.title} · ${split.name}`,
    hint:
      obstacle ||
      `${VISIBILITIES[split.visibility]}. ${counted(split.problems, KIND_WORDS[benchmark.kind].problem)}${benchmark.example ? ", model-written" : ""}.`,
    disabled: obstacle !== false,
    benchmark: benchmark.slug,
    split,
  };
}

function revealing(
  summary: string,
  reveals: boolean,
  { visibility }: Split,
  maintainer: boolean,
): Pick<Option, "hint" | "disabled"> {
  const needsGrant = reveals && visibility === "held_out" && !maintainer;
  return {
    hint: needsGrant
      ? `${summary} It gives answers away, so it runs only if a maintainer grants it.`
      : summary,
    disabled: reveals && visibility === "private",
  };
}

function modeOptions(split: Split, endpoint: EndpointView | null, maintainer: boolean): Option[] {
  return split.modes.map(({ mode, obstacle }) => {
    const { label, summary, needs } = MODES[mode];
    const blind = needs.includes("vision") && endpoint?.vision === false;
    const reason = obstacle?.replace(mode, "It") ?? (blind ? "The endpoint takes no images" : null);
    if (reason !== null) return { value: mode, label, hint: `${reason}.`, disabled: true };
    return { value: mode, label, ...revealing(summary, modeReveals(mode), split, maintainer) };
  });
}

function protocolOptions(split: Split, maintainer: boolean): Option[] {
  return split.protocols.map((id) => {
    const { label, summary, revealsAnswerKey } = PROTOCOLS[id];
    return { value: id, label, ...revealing(summary, revealsAnswerKey, split, maintainer) };
  });
}

function choose(options: Option[], wanted: (value: string) => boolean): Choices["modes"] {
  return {
    options,
    chosen: options.flatMap(({ value, disabled }) => (!disabled && wanted(value) ? value : [])),
  };
}

function explain(error: unknown): string {
  if (!isArgusError(error)) throw error;
  return error.message;
}

export async function loadSubmission(ctx: Context, query: URLSearchParams): Promise<Submission> {
  const maintainer = isMaintainer(ctx.actor);
  const own = (await listEndpoints(ctx)).endpoints;
  const endpoints = own.filter(({ api }) => api !== "retriever");
  const retrievers = own.filter(({ api }) => api === "retriever");
  const { benchmarks } = await listBenchmarks(ctx);
  const targets = await Promise.all(
    benchmarks.flatMap((benchmark) =>
      benchmark.splits.map(async (split): Promise<Target> => {
        const target = targetOf(benchmark, split, maintainer);
        const corpus =
          benchmark.kind === "retrieval"
            ? await getCorpusAccess(ctx, { slug: benchmark.slug, split: split.name })
            : undefined;
        const lacksModel = endpoints.length === 0 && !corpus?.generator && !target.disabled;
        return {
          ...target,
          corpus,
          ...(lacksModel && { disabled: true, hint: "It needs a model's endpoint." }),
        };
      }),
    ),
  );

  const model = endpoints.find(({ id }) => id === query.get("endpoint")) ?? endpoints[0];
  const open = targets.filter(({ disabled }) => !disabled);
  const ofBenchmark = open.filter(({ benchmark }) => benchmark === query.get("benchmark"));
  const target =
    open.find(({ value }) => value === query.get("target")) ??
    ofBenchmark.find(({ split }) => split.name === query.get("split")) ??
    ofBenchmark[0] ??
    open[0];
  if (!target) return { maintainer, endpoints, retrievers, targets, choices: null };
  const endpoint = target.corpus?.generator ? null : (model ?? null);
  const sources = [...retrievers.map(({ id }) => id), BASELINE, RUN_FILE];
  const retriever = sources.find((id) => id === query.get("retriever")) ?? retrievers[0]?.id ?? BASELINE;

  const wanted = (name: string, usual: boolean, value: string): boolean =>
    query.get("cells_of") === target.benchmark ? query.getAll(name).includes(value) : usual;
  const ablations: string[] = Object.values(MODES).flatMap(({ id, ablation }) => (ablation ? id : []));
  const modes = choose(modeOptions(target.split, endpoint, maintainer), (id) =>
    wanted("modes", !ablations.includes(id), id),
  );
  const protocols = choose(protocolOptions(target.split, maintainer), (id) => wanted("protocols", true, id));

  const cells = { modes: modes.chosen, protocols: protocols.chosen };
  const request = { benchmark: target.benchmark, split: target.split.name, endpoint: endpoint?.id, ...cells };
  const estimate =
    cells.modes.length === 0 || cells.protocols.length === 0
      ? "Choose at least one input mode and one protocol."
      : await estimateRun(ctx, request).catch(explain);
  const priced = endpoint !== null && endpoint.input_price !== null && endpoint.output_price !== null;
  const spendingCap = priced ? (query.get("spending_cap") ?? "") : null;
  const fields: Record<string, string[]> = {
    endpoint: endpoint ? [endpoint.id] : [],
    retriever: target.corpus ? [retriever] : [],
    target: [target.value],
    cells_of: [target.benchmark],
    spending_cap: spendingCap === null ? [] : [spendingCap],
    ...cells,
  };
  const shown = choicesQuery({ getAll: (name) => fields[name] ?? [] });
  return {
    maintainer,
    endpoints,
    retrievers,
    targets,
    choices: { endpoint, retriever, target, modes, protocols, spendingCap, query: shown, estimate },
  };
}
