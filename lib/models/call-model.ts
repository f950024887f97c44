import { SIMULATED_HEADER } from "@/lib/core/endpoint";
import { hasSubstance } from "@/lib/core/outcome";
import type { Prompt } from "@/lib/core/prompt";
import { storable } from "@/lib/core/text/storable";
import { routeUrl } from "./base-url";
import { fault, timeoutFault } from "./call-fault";
import type { CallEnding, CallResult } from "./call-result";
import { classifyError } from "./classify-error";
import { mergeExtraBody } from "./extra-body";
import type { GuardedClient, GuardedResponse } from "./guarded-client";
import type { ModelTarget } from "./model-target";
import { networkFault } from "./network-fault";
import { readReply, release } from "./read-reply";
import { preparePrompt, type SendableImage } from "./request-body";
import { requestHeaders } from "./request-headers";
import { scrubAnswer, scrubDetail } from "./scrub";
import { ServerError } from "./server-error";
import { visibleText } from "./visible-text";
import type { Transcript, WireCall } from "./wire/wire";
import { WIRES } from "./wire/wires";

export interface CallOptions {
  signal?: AbortSignal;
  /** Asks for the provider's JSON mode, where there is one. */
  json?: boolean;
}

const MAX_ANSWER_LENGTH = 2_000_000;
const MAX_MODEL_LENGTH = 200;

/** A streamed token comes with a few hundred bytes of framing. */
function maxReplyBytes({ maxOutputTokens }: ModelTarget): number {
  return Math.min(16 * 2 ** 20 + 512 * maxOutputTokens, 128 * 2 ** 20);
}

/** OpenAI rejects JSON mode unless the prompt asks for JSON, and other servers then write spaces up to the cap. */
function mentionsJson({ system, messages }: Prompt<SendableImage>): boolean {
  return (
    /json/i.test(system ?? "") ||
    messages.some(({ parts }) => parts.some((part) => part.type === "text" && /json/i.test(part.text)))
  );
}

function endingOf({ text: reply, finish }: Transcript, target: ModelTarget): CallEnding {
  if (finish === null) {
    return { ok: false, fault: fault("broken_reply", "The reply ended with no finish reason.") };
  }
  if (reply.length > MAX_ANSWER_LENGTH) {
    return {
      ok: false,
      fault: fault("broken_reply", `The answer is over ${MAX_ANSWER_LENGTH} characters long.`),
    };
  }
  const text = scrubAnswer(visibleText(storable(reply)), target);
  if (finish === "refusal") return { ok: true, outcome: "refused", text };
  if (finish === "length") return { ok: true, outcome: "truncated", text };
  return { ok: true, outcome: hasSubstance(text) ? "answered" : "empty", text };
}

/** One attempt, with no retry. It throws only the reason of the caller's signal: all else is in the result. */
export async function callModel(
  client: GuardedClient,
  target: ModelTarget,
  prompt: Prompt<SendableImage>,
  { signal, json: wantsJson = false }: CallOptions = {},
): Promise<CallResult> {
  signal?.throwIfAborted();
  const started = performance.now();
  const wire = WIRES[target.api];
  const json = wantsJson && wire.hasJsonMode && mentionsJson(prompt);
  const transcript: Transcript = { text: "", finish: null, usage: null, model: null };
  const responses: GuardedResponse[] = [];
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const deadline = setTimeout(abort, target.timeoutSeconds * 1000);
  signal?.addEventListener("abort", abort, { once: true });

  let ending: CallEnding;
  try {
    const headers = requestHeaders(target);
    const prepared = preparePrompt(prompt);
    const post: WireCall["post"] = async (body, wireHeaders) => {
      const { length, content } = prepared.encode(mergeExtraBody(body, target.extraBody));
      const response = await client.request({
        url: routeUrl(target.baseUrl, target.api, target.model),
        method: "POST",
        headers: { ...wireHeaders, ...headers, "content-length": String(length) },
        body: content,
        signal: controller.signal,
      });
      responses.push(response);
      return readReply(response, maxReplyBytes(target));
    };
    await wire.call({ target, prompt: prepared.prompt, json, transcript, post });
    ending = endingOf(transcript, target);
    responses.forEach(release);
  } catch (error) {
    if (error instanceof ServerError) ending = classifyError(error, target, json);
    // Once the finish reason is in, the answer is whole and paid for, whatever befalls the connection.
    else if (transcript.finish !== null) ending = endingOf(transcript, target);
    else if (!controller.signal.aborted)
      ending = { ok: false, fault: networkFault(error, responses.length > 0) };
    else ending = { ok: false, fault: timeoutFault(target.timeoutSeconds) };
    abort();
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener("abort", abort);
  }
  signal?.throwIfAborted();

  if (!ending.ok && ending.fault.detail !== null) {
    ending.fault.detail = scrubDetail(ending.fault.detail, target);
  }
  return {
    ...ending,
    usage: transcript.usage,
    reportedModel: storable(scrubAnswer(transcript.model ?? "", target).slice(0, MAX_MODEL_LENGTH)) || null,
    simulated: responses.some(({ headers }) => SIMULATED_HEADER in headers),
    latencyMs: Math.round(performance.now() - started),
  };
}
