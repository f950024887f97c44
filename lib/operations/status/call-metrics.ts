import { Counter, type Metric, type Registry } from "prom-client";
import { LATENCY_BOUNDS_MS, type CallGroup } from "./tally-calls";

const LATENCY = "argus_call_duration_seconds";
const ROLES = ["endpoint", "judge", "reader"];

function labelsOf({ role, simulated }: Pick<CallGroup, "role" | "simulated">): Record<string, string> {
  return { role, simulated: String(simulated) };
}

function latencySamples(labels: Record<string, string>, groups: CallGroup[]): object[] {
  const within = (limit: number): number =>
    groups.reduce((sum, { bound, calls }) => sum + ((bound ?? Infinity) <= limit ? calls : 0), 0);
  return [
    ...[...LATENCY_BOUNDS_MS, Infinity].map((limit) => ({
      metricName: `${LATENCY}_bucket`,
      labels: { ...labels, le: limit === Infinity ? "+Inf" : limit / 1000 },
      value: within(limit),
    })),
    {
      metricName: `${LATENCY}_sum`,
      labels,
      value: groups.reduce((sum, group) => sum + group.latency_ms, 0) / 1000,
    },
    { metricName: `${LATENCY}_count`, labels, value: within(Infinity) },
  ];
}

/** prom-client's own histogram takes only single observations, and these are counted already. */
function latencyHistogram(groups: CallGroup[]): Metric {
  const series = new Map<string, CallGroup[]>();
  for (const group of groups.filter(({ fault }) => fault === null)) {
    const labels = JSON.stringify(labelsOf(group));
    series.set(labels, [...(series.get(labels) ?? []), group]);
  }
  const values = [...series].flatMap(([labels, own]) => latencySamples(JSON.parse(labels), own));
  const metric = {
    name: LATENCY,
    help: "How long the calls that succeeded took.",
    type: "histogram",
    values,
  };
  return { ...metric, get: async () => metric } as unknown as Metric;
}

export function registerCallMetrics(registry: Registry, groups: CallGroup[]): void {
  const counter = (name: string, help: string, ...labelNames: string[]): Counter =>
    new Counter({ name, help, labelNames: ["role", "simulated", ...labelNames], registers: [registry] });
  const calls = counter("argus_calls_total", "Calls to models, failed ones too.");
  const faults = counter("argus_call_faults_total", "Calls that failed.", "fault");
  const tokens = counter("argus_tokens_total", "Tokens, as the endpoints reported them.", "direction");
  for (const role of ROLES) calls.inc(labelsOf({ role, simulated: false }), 0);
  for (const group of groups) {
    const labels = labelsOf(group);
    calls.inc(labels, group.calls);
    if (group.fault !== null) faults.inc({ ...labels, fault: group.fault }, group.calls);
    tokens.inc({ ...labels, direction: "input" }, group.input_tokens);
    tokens.inc({ ...labels, direction: "output" }, group.output_tokens);
  }
  registry.registerMetric(latencyHistogram(groups));
}
