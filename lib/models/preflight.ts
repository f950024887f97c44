import type { TokenCapName } from "@/lib/core/endpoint";
import { PROBES } from "@/lib/core/preflight-probes";
import { type ImageData, type Message, text } from "@/lib/core/prompt";
import { callModel } from "./call-model";
import type { CallEnding } from "./call-result";
import type { GuardedClient } from "./guarded-client";
import type { EndpointTarget, ModelTarget } from "./model-target";
import { explainFault } from "./preflight-advice";
import { type Ask, type Finding, finding, type PreflightCheck } from "./preflight-check";
import { checkSecondTurn, checkVision } from "./preflight-codes";
import { checkTokenCap } from "./preflight-token-cap";

export interface Preflight {
  checks: PreflightCheck[];
  /** The name to save on the endpoint. */
  tokenCapName: TokenCapName;
  simulated: boolean;
}

export const CALL_SECONDS = 45;
const TOTAL_SECONDS = 90;

export const NOT_TRIED = finding("skipped", "Not checked, since the first call did not succeed.");
const REACHED = finding("pass", "The server answered.");

export function checkAccess(
  greeting: CallEnding,
  target: EndpointTarget,
): [reachability: Finding, key: Finding] {
  if (greeting.ok) {
    const hasKey = Boolean(target.apiKey) || Object.keys(target.headers).length > 0;
    const key = finding("pass", hasKey ? "The server accepted the key." : "The server asks for no key.");
    if (greeting.outcome === "answered") return [REACHED, key];
    const message = `The server answered, but the outcome of a one-line question was ${greeting.outcome}.`;
    return [finding("warn", message, "Check the output cap, the context length and the chat template."), key];
  }
  const { message, advice } = explainFault(greeting.fault);
  const { kind, status } = greeting.fault;
  if (kind === "unauthorized" || kind === "out_of_credit") {
    return [status === null ? NOT_TRIED : REACHED, finding("fail", message, advice)];
  }
  // A busy server is no reason to refuse a run, which waits its turn.
  return [finding(kind === "throttled" ? "warn" : "fail", message, advice), NOT_TRIED];
}

/** Makes at most six short calls, one at a time. None holds benchmark content. */
export async function runPreflight(
  client: GuardedClient,
  target: ModelTarget,
  { vision, signal }: { vision: boolean; signal?: AbortSignal },
): Promise<Preflight> {
  const endsAt = performance.now() + TOTAL_SECONDS * 1000;
  let { tokenCapName } = target;
  let simulated = false;

  const ask: Ask = async (messages, changes) => {
    const secondsLeft = Math.max(1, Math.floor((endsAt - performance.now()) / 1000));
    const timeoutSeconds = Math.min(target.timeoutSeconds, CALL_SECONDS, secondsLeft);
    const probed = { ...target, tokenCapName, timeoutSeconds, ...changes };
    const result = await callModel(client, probed, { system: null, messages }, { signal });
    simulated ||= result.simulated;
    return result;
  };

  // The greeting carries the endpoint's own cap and settings, so that those a run would trip on fail here.
  const hello: Message<ImageData>[] = [{ role: "user", parts: [text(PROBES.greeting)] }];
  let greeting = await ask(hello);
  if (!greeting.ok && greeting.fault.kind === "token_cap_name") {
    const other = tokenCapName === "max_tokens" ? "max_completion_tokens" : "max_tokens";
    greeting = await ask(hello, { tokenCapName: other });
    if (greeting.ok) tokenCapName = other;
  }
  const [reachability, key] = checkAccess(greeting, target);

  let [cap, secondTurn, sight] = [NOT_TRIED, NOT_TRIED, NOT_TRIED];
  if (!vision) sight = finding("skipped", "The endpoint is registered without vision.");
  if (greeting.ok) {
    ({ found: cap, tokenCapName } = await checkTokenCap(ask, { ...target, tokenCapName }));
    secondTurn = await checkSecondTurn(ask);
    if (vision) sight = await checkVision(ask);
  }
  const checks: PreflightCheck[] = [
    { name: "reachability", ...reachability },
    { name: "key", ...key },
    { name: "token_cap", ...cap },
    { name: "second_turn", ...secondTurn },
    { name: "vision", ...sight },
  ];
  return { checks, tokenCapName, simulated };
}
