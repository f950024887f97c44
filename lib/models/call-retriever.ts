import { SIMULATED_HEADER } from "@/lib/core/endpoint";
import type { Fault } from "@/lib/core/fault";
import { RETRIEVAL_DEPTH } from "@/lib/core/retrieval/ranking";
import { storable } from "@/lib/core/text/storable";
import { routeUrl } from "./base-url";
import { CallFault, fault, timeoutFault } from "./call-fault";
import { classifyError } from "./classify-error";
import type { GuardedClient, GuardedResponse } from "./guarded-client";
import { asObject, isObject, parseJson } from "./json";
import type { EndpointTarget, ModelTarget } from "./model-target";
import { networkFault } from "./network-fault";
import { readText } from "./read-text";
import { requestHeaders } from "./request-headers";
import { scrubAnswer, scrubDetail } from "./scrub";
import { errorIn, MAX_ERROR_BYTES, ServerError } from "./server-error";

export interface RetrievalQuery {
  query: string;
  /** Both are null in a preflight. */
  benchmark: string | null;
  corpus: string | null;
}

export type RetrievalResult = ({ ok: true; ids: string[] } | { ok: false; fault: Fault }) & {
  simulated: boolean;
  latencyMs: number;
};

/** Room for a server that sends each document's text along with its id. */
const MAX_REPLY_BYTES = 16 * 2 ** 20;
const MAX_ID_LENGTH = 200;
const NOT_A_RANKING = 'The reply is not JSON of the form {"results": [{"id": "…"}]}.';

/** A reply that cannot be read is a fault, never an empty ranking. */
async function readIds({ status, headers, body }: GuardedResponse): Promise<string[]> {
  const { text, complete } = await readText(body, MAX_REPLY_BYTES);
  if (status < 200 || status >= 300) throw new ServerError(status, text.slice(0, MAX_ERROR_BYTES), headers);
  if (!complete)
    throw new CallFault("broken_reply", `The reply passed the limit of ${MAX_REPLY_BYTES / 2 ** 20} MB.`);
  const reply = asObject(parseJson(text.trim()));
  if (errorIn(reply) !== undefined) throw new ServerError(null, text.slice(0, MAX_ERROR_BYTES), headers);
  const { results } = reply;
  if (!Array.isArray(results)) throw new CallFault("broken_reply", NOT_A_RANKING, text);
  return results.slice(0, RETRIEVAL_DEPTH).map((result: unknown) => {
    const id = isObject(result) ? result.id : result;
    if (typeof id === "string" || Number.isSafeInteger(id)) return String(id);
    throw new CallFault("broken_reply", NOT_A_RANKING, text);
  });
}

/** An error that would end a model's turn with an outcome, such as a refusal, gives no ranking. */
function faultOf(error: ServerError, target: ModelTarget): Fault {
  const ending = classifyError(error, target, false);
  return ending.ok
    ? fault("rejected", "The server rejected the query.", { detail: error.body })
    : ending.fault;
}

/** One attempt, with no retry: see docs/retrieval.md. It throws only the reason of the caller's signal. */
export async function callRetriever(
  client: GuardedClient,
  target: EndpointTarget,
  query: RetrievalQuery,
  signal?: AbortSignal,
): Promise<RetrievalResult> {
  const started = performance.now();
  const deadline = AbortSignal.timeout(target.timeoutSeconds * 1000);
  // Keys and errors follow the habits of Chat Completions servers.
  const asChat: ModelTarget = { ...target, api: "openai_chat", temperature: null };
  let response: GuardedResponse | undefined;
  let ending: { ok: true; ids: string[] } | { ok: false; fault: Fault };
  try {
    response = await client.request({
      url: routeUrl(target.baseUrl, "retriever", target.model),
      method: "POST",
      headers: requestHeaders(asChat),
      body: JSON.stringify({ ...target.extraBody, model: target.model, ...query, k: RETRIEVAL_DEPTH }),
      signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
    });
    const ids = await readIds(response);
    ending = {
      ok: true,
      ids: ids.map((id) => storable(scrubAnswer(id, target).slice(0, MAX_ID_LENGTH + 1))),
    };
  } catch (error) {
    const late = timeoutFault(target.timeoutSeconds);
    const other = deadline.aborted ? late : networkFault(error, response !== undefined);
    const found = error instanceof ServerError ? faultOf(error, asChat) : other;
    const detail = found.detail && scrubDetail(found.detail, target);
    ending = { ok: false, fault: { ...found, detail } };
  }
  signal?.throwIfAborted();
  const simulated = response !== undefined && SIMULATED_HEADER in response.headers;
  return { ...ending, simulated, latencyMs: Math.round(performance.now() - started) };
}
