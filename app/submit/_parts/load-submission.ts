import { choicesQuery } from "@/components/vendor/choices-query";
import type { Option } from "@/components/ui/fields";
import { splitValue } from "@/components/vendor/split-value";
import { isArgusError } from "@/lib/core/argus-error";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import { listBenchmarks, type BenchmarkSummary } from "@/lib/operations/benchmarks/list-benchmarks";
import type { Context } from "@/lib/operations/context";
import type { EndpointView } from "@/lib/operations/endpoints/endpoint-view";
import { listEndpoints } from "@/lib/operations/endpoints/list-endpoints";
import { isMaintainer } from "@/lib/operations/permissions";
import { estimateRun, type Estimate } from "@/lib/operations/runs/estimate-run";

type Split = BenchmarkSummary["splits"][number];
export type Target = Option & { benchmark: string; split: Split };

export interface Choices {
  endpoint: EndpointView;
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
    (!split.has_rubrics && "It has no rubrics yet.") ||
    (split.needs_judge && !benchmark.has_judge && "It has no judge yet.") ||
    (!split.open && !maintainer && "It is closed to new runs.");
  return {
    value: splitValue(benchmark.slug, split.name),
    label: `${benchmark.title} · ${split.name}`,
    hint:
      obstacle ||
      `${VISIBILITIES[split.visibility]}. ${split.problems} problems${benchmark.example ? ", model-written" : ""}.`,
    disabled: obstacle !== false,
    benchmark: benchmark.slug,
    split,
  };
}

function modeOptions(split: Split, endpoint: EndpointView): Option[] {
  return split.modes.map(({ mode, obstacle }) => {
    const { label, summary, needs } = MODES[mode];
    const blind = needs.includes("vision") && !endpoint.vision;
    const reason = obstacle?.replace(mode, "It") ?? (blind ? "The endpoint takes no images" : null);
    return { value: mode, label, hint: reason === null ? summary : `${reason}.`, disabled: reason !== null };
  });
}

function protocolOptions({ visibility, protocols }: Split, maintainer: boolean): Option[] {
  return protocols.map((id) => {
    const { label, summary, revealsAnswerKey } = PROTOCOLS[id];
    const needsGrant = revealsAnswerKey && visibility === "held_out" && !maintainer;
    return {
      value: id,
      label,
      hint: needsGrant
        ? `${summary} It gives answers away, so it runs only if a maintainer grants it.`
        : summary,
      disabled: revealsAnswerKey && visibility === "private",
    };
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
  const { endpoints } = await listEndpoints(ctx);
  const { benchmarks } = await listBenchmarks(ctx);
  const targets = benchmarks.flatMap((benchmark) =>
    benchmark.splits.map((split) => targetOf(benchmark, split, maintainer)),
  );

  const endpoint = endpoints.find(({ id }) => id === query.get("endpoint")) ?? endpoints[0];
  const open = targets.filter(({ disabled }) => !disabled);
  const ofBenchmark = open.filter(({ benchmark }) => benchmark === query.get("benchmark"));
  const target =
    open.find(({ value }) => value === query.get("target")) ??
    ofBenchmark.find(({ split }) => split.name === query.get("split")) ??
    ofBenchmark[0] ??
    open[0];
  if (!endpoint || !target) return { maintainer, endpoints, targets, choices: null };

  const wanted = (name: string, usual: boolean, value: string): boolean =>
    query.get("cells_of") === target.benchmark ? query.getAll(name).includes(value) : usual;
  const ablations: string[] = Object.values(MODES).flatMap(({ id, ablation }) => (ablation ? id : []));
  const modes = choose(modeOptions(target.split, endpoint), (id) =>
    wanted("modes", !ablations.includes(id), id),
  );
  const protocols = choose(protocolOptions(target.split, maintainer), (id) => wanted("protocols", true, id));

  const cells = { modes: modes.chosen, protocols: protocols.chosen };
  const request = { benchmark: target.benchmark, split: target.split.name, endpoint: endpoint.id, ...cells };
  const estimate =
    cells.modes.length === 0 || cells.protocols.length === 0
      ? "Choose at least one input mode and one protocol."
      : await estimateRun(ctx, request).catch(explain);
  const priced = endpoint.input_price !== null && endpoint.output_price !== null;
  const spendingCap = priced ? (query.get("spending_cap") ?? "") : null;
  const fields: Record<string, string[]> = {
    endpoint: [endpoint.id],
    target: [target.value],
    cells_of: [target.benchmark],
    spending_cap: spendingCap === null ? [] : [spendingCap],
    ...cells,
  };
  const shown = choicesQuery({ getAll: (name) => fields[name] ?? [] });
  return {
    maintainer,
    endpoints,
    targets,
    choices: { endpoint, target, modes, protocols, spendingCap, query: shown, estimate },
  };
}
