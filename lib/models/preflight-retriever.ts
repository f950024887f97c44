import { RETRIEVAL_DEPTH } from "@/lib/core/retrieval/ranking";
import { callRetriever } from "./call-retriever";
import type { GuardedClient } from "./guarded-client";
import type { EndpointTarget } from "./model-target";
import { CALL_SECONDS, checkAccess, NOT_TRIED, type Preflight } from "./preflight";
import { finding, type Finding } from "./preflight-check";

const QUERY = "Which building stands beside the river in the picture?";
const CONTRACT =
  "Check that the server answers POST {base URL}/retrieve as the retriever contract describes.";

function checkRanking(ids: string[]): Finding {
  const distinct = new Set(ids).size;
  if (distinct < ids.length)
    return finding("warn", "The ranking repeats an id.", "A repeated id counts once.");
  if (distinct === RETRIEVAL_DEPTH) return finding("pass", `The server ranked ${distinct} documents.`);
  const advice = "Send as many as are asked for: the figures for texts and for images need ten of each.";
  return finding(
    "warn",
    `The server ranked ${distinct} of the ${RETRIEVAL_DEPTH} documents asked for.`,
    advice,
  );
}

/** One call, which holds no benchmark content. */
export async function preflightRetriever(client: GuardedClient, target: EndpointTarget): Promise<Preflight> {
  const timeoutSeconds = Math.min(target.timeoutSeconds, CALL_SECONDS);
  const result = await callRetriever(
    client,
    { ...target, timeoutSeconds },
    { query: QUERY, benchmark: null, corpus: null },
  );
  const [reachability, key] = checkAccess(
    result.ok ? { ok: true, outcome: "answered", text: "" } : result,
    target,
  );
  // The usual advice for these speaks of models and wire formats.
  const offContract = !result.ok && ["not_found", "broken_reply", "rejected"].includes(result.fault.kind);
  return {
    checks: [
      { name: "reachability", ...reachability, ...(offContract && { advice: CONTRACT }) },
      { name: "key", ...key },
      { name: "ranking", ...(result.ok ? checkRanking(result.ids) : NOT_TRIED) },
    ],
    tokenCapName: target.tokenCapName,
    simulated: result.simulated,
  };
}
