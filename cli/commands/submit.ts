import { readFile } from "node:fs/promises";
import { describeEstimate, describeRun } from "@/cli/remote/describe-run";
import { atRest, followRun } from "@/cli/remote/follow-run";
import { printable, remoteSite, type RemoteSite } from "@/cli/remote/remote-site";
import { ArgusError, isArgusError } from "@/lib/core/argus-error";
import { decodeRunFile } from "@/lib/core/retrieval/decode-run-file";
import type { BenchmarkSummary } from "@/lib/operations/benchmarks/list-benchmarks";
import type { EndpointView } from "@/lib/operations/endpoints/endpoint-view";
import { preflightFailure, type Preflight } from "@/lib/operations/endpoints/preflight-view";
import type { Estimate } from "@/lib/operations/runs/estimate-run";
import type { RunView } from "@/lib/operations/runs/run-view";

interface SubmitOptions {
  site?: string;
  benchmark?: string;
  split?: string;
  endpoint?: string;
  retriever?: string;
  runFile?: string;
  modes?: string;
  protocols?: string;
  spendingCap?: string;
  commit?: boolean;
  preflight: boolean;
  dryRun?: boolean;
  run?: string;
  wait?: boolean;
  timeout?: string;
  json?: boolean;
}

/** Any other failure is 1. */
const EXIT = { ok: 0, preflight: 2, quota: 3, paused: 4, stopped: 5, timeout: 6 };

const note = (line: string): void => console.error(printable(line));

function positive(flag: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (Number(value) > 0 && Number.isFinite(Number(value))) return Number(value);
  throw new ArgusError("invalid", `${flag} must be a number above 0.`);
}

async function findEndpoint(site: RemoteSite, wanted: string): Promise<string> {
  const { endpoints } = await site.call<{ endpoints: EndpointView[] }>("GET", "/endpoints");
  const [found, ...others] = endpoints.filter(({ id, name }) => id === wanted || name === wanted);
  if (found && others.length === 0) return found.id;
  const known = endpoints.map(({ id, name }) => ({ field: id, message: printable(name) }));
  const fault = found
    ? "Several endpoints have this name: give an id."
    : "Your organisation has no such endpoint.";
  throw new ArgusError("invalid", `${fault} See ${site.url}/dashboard.`, known);
}

async function retrievalOf(
  site: RemoteSite,
  { retriever, runFile }: SubmitOptions,
): Promise<{ endpoint?: string; run_file?: string } | undefined> {
  if (!retriever && !runFile) return undefined;
  const bytes = runFile && (await readFile(runFile).catch(() => null));
  if (bytes === null)
    throw new ArgusError("invalid", `The run file ${printable(runFile ?? "")} cannot be read.`);
  return {
    endpoint: retriever && (await findEndpoint(site, retriever)),
    run_file: bytes && decodeRunFile(bytes),
  };
}

async function requireCommitment(
  site: RemoteSite,
  { benchmark, split, commit }: SubmitOptions,
): Promise<void> {
  if (commit) return;
  const { benchmarks } = await site.call<{ benchmarks: BenchmarkSummary[] }>("GET", "/benchmarks");
  const found = benchmarks.find(({ slug }) => slug === benchmark)?.splits.find(({ name }) => name === split);
  if (found?.visibility !== "held_out") return;
  throw new ArgusError(
    "invalid",
    "A held-out run commits you to publication, whatever its score, and to one rerun on a private split. Add --commit to agree.",
  );
}

/** The new run, or the exit code where there is none. */
async function startRun(site: RemoteSite, options: SubmitOptions): Promise<RunView | number> {
  const { benchmark, split } = options;
  if (!benchmark || !split || !(options.endpoint ?? options.retriever ?? options.runFile)) {
    throw new ArgusError(
      "invalid",
      "Give --benchmark, --split and --endpoint, or --run to follow an earlier run.",
    );
  }
  const request = {
    benchmark,
    split,
    modes: options.modes?.split(",").map((mode) => mode.trim()),
    protocols: options.protocols?.split(",").map((protocol) => protocol.trim()),
    spending_cap: positive("--spending-cap", options.spendingCap),
    endpoint: options.endpoint && (await findEndpoint(site, options.endpoint)),
    retrieval: await retrievalOf(site, options),
  };
  const estimate = await site.call<Estimate>("POST", "/estimates", request);
  [describeEstimate(estimate), ...estimate.warnings.map((warning) => `Warning: ${warning}`)].forEach(note);
  if (estimate.quota_refusal) throw new ArgusError("rate_limited", printable(estimate.quota_refusal));
  if (options.dryRun) {
    console.log(options.json ? JSON.stringify(estimate) : "Nothing was submitted.");
    return EXIT.ok;
  }
  await requireCommitment(site, options);

  for (const id of options.preflight ? [request.endpoint, request.retrieval?.endpoint] : []) {
    if (!id) continue;
    const preflight = await site.call<Preflight>("POST", `/endpoints/${id}/preflight`);
    const failure = preflightFailure(preflight);
    if (failure !== null) {
      note(failure);
      return EXIT.preflight;
    }
    for (const { result, message, advice } of preflight.checks) {
      if (result === "warn" || result === "fail") note(`Warning: ${message} ${advice ?? ""}`);
    }
  }
  return site.call<RunView>("POST", "/runs", request);
}

function exitCodeOf(run: RunView, waited: boolean): number {
  if (run.status === "cancelled" || run.review === "rejected" || run.review === "retracted")
    return EXIT.stopped;
  if (run.status === "paused") return EXIT.paused;
  return waited && !atRest(run) ? EXIT.timeout : EXIT.ok;
}

/** Speaks only to the remote site: it reads none of a local site's settings, and opens no database. */
export async function submit(options: SubmitOptions, token: string | undefined): Promise<number> {
  const site = remoteSite(options.site, token?.trim());
  const minutes = positive("--timeout", options.timeout);
  const wait = options.wait === true || minutes !== undefined;
  try {
    const started = options.run
      ? await site.call<RunView>("GET", `/runs/${encodeURIComponent(options.run)}`)
      : await startRun(site, options);
    if (typeof started === "number") return started;
    note(`${site.url}/runs/${started.id}`);

    const run = wait ? await followRun(site, started, (minutes ?? Infinity) * 60_000) : started;
    console.log(options.json ? JSON.stringify(run) : describeRun(run).map(printable).join("\n"));
    const code = exitCodeOf(run, wait);
    if (code === EXIT.timeout)
      note(`Time is up, and the run goes on. Follow it with --run ${run.id} --wait.`);
    return code;
  } catch (error) {
    if (!isArgusError(error) || error.code !== "rate_limited") throw error;
    note(error.message);
    return EXIT.quota;
  }
}
