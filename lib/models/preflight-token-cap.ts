import { TOKEN_CAP_NAMES, type TokenCapName } from "@/lib/core/endpoint";
import { PROBES } from "@/lib/core/preflight-probes";
import { text } from "@/lib/core/prompt";
import type { CallResult } from "./call-result";
import type { ModelTarget } from "./model-target";
import { explainFault } from "./preflight-advice";
import { type Ask, type Finding, finding } from "./preflight-check";

/** The count takes 200 tokens or more under any tokeniser, and about 900 characters. */
const SMALL_CAP = 32;

function response(result: CallResult): "obeyed" | "ignored" | "rejected" | "unclear" {
  if (!result.ok) return result.fault.kind === "token_cap_name" ? "rejected" : "unclear";
  // A server may ignore our cap and still stop at one of its own, so the length counts before the finish reason.
  if ((result.usage?.outputTokens ?? 0) > 2 * SMALL_CAP || result.text.length > 16 * SMALL_CAP)
    return "ignored";
  return result.outcome === "truncated" ? "obeyed" : "unclear";
}

/** Asks for a long answer under a small cap, since a server may accept a name and still ignore it. */
export async function checkTokenCap(
  ask: Ask,
  target: ModelTarget,
): Promise<{ found: Finding; tokenCapName: TokenCapName }> {
  const hasChoice = target.api === "openai_chat";
  const others = hasChoice ? TOKEN_CAP_NAMES.filter((name) => name !== target.tokenCapName) : [];
  const doubts: CallResult[] = [];
  for (const tokenCapName of [target.tokenCapName, ...others]) {
    const result = await ask([{ role: "user", parts: [text(PROBES.count)] }], {
      tokenCapName,
      maxOutputTokens: SMALL_CAP,
    });
    if (response(result) === "obeyed") {
      const message = `The server obeys the output cap${hasChoice ? ` as ${tokenCapName}` : ""}.`;
      return { found: finding("pass", message), tokenCapName };
    }
    if (response(result) === "unclear") doubts.push(result);
  }
  const [doubt] = doubts;
  const advice =
    "Limit the output on the server, or answers may run longer and cost more than the cap allows.";
  const why = doubt?.ok === false ? explainFault(doubt.fault).message : "The model stopped short of it.";
  const message = doubt
    ? `Could not tell whether the output cap is obeyed. ${why}`
    : "The server ignores the output cap.";
  return { found: finding("warn", message, advice), tokenCapName: target.tokenCapName };
}
