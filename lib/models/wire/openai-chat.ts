import type { Usage } from "@/lib/core/endpoint";
import type { ImageData, Message } from "@/lib/core/prompt";
import { CallFault } from "@/lib/models/call-fault";
import { asObject, asObjects, asString, isObject, type JsonObject } from "@/lib/models/json";
import { openaiKeyHeaders } from "./openai-key-headers";
import { reportedUsage } from "./reported-usage";
import type { Finish, Transcript, Wire, WireCall } from "./wire";

/** Any other reason is a fault, such as vLLM's `abort` or DeepSeek's `insufficient_system_resource`. */
const FINISHES: [RegExp, Finish][] = [
  [/^(stop|stop_sequence|eos|eos_token|end_turn|complete|tool_calls|function_call)$/i, "stop"],
  [/^(length|max_tokens|model_length|repetition)$/i, "length"],
  [/^(content_filter|refusal|safety|sensitive|recitation|prohibited_content)\b/i, "refusal"],
];

function toMessage({ role, parts }: Message<ImageData>): JsonObject {
  const [first] = parts;
  if (parts.length === 1 && first?.type === "text") return { role, content: first.text };
  const content = parts.map((part) =>
    part.type === "text"
      ? part
      : { type: "image_url", image_url: { url: `data:${part.mediaType};base64,${part.base64}` } },
  );
  return { role, content };
}

function toBody({ target, prompt, json }: WireCall): JsonObject {
  const system = prompt.system === null ? [] : [{ role: "system", content: prompt.system }];
  return {
    model: target.model,
    messages: [...system, ...prompt.messages.map(toMessage)],
    [target.tokenCapName]: target.maxOutputTokens,
    temperature: target.temperature ?? undefined,
    response_format: json ? { type: "json_object" } : undefined,
    stream: true,
    stream_options: { include_usage: true },
  };
}

/** Mistral sends a list of parts, with its reasoning among them. */
function textOf(content: unknown): string {
  if (!Array.isArray(content)) return asString(content);
  return asObjects(content)
    .map((part) => (part.type === "text" ? asString(part.text) : ""))
    .join("");
}

/** Some servers leave reasoning tokens out of `completion_tokens`, but not out of the total. */
function usageOf({ prompt_tokens, completion_tokens, total_tokens }: JsonObject): Usage | null {
  const usage = reportedUsage(prompt_tokens, completion_tokens);
  const byTotal = usage && reportedUsage(usage.inputTokens, Number(total_tokens) - usage.inputTokens);
  return byTotal && byTotal.outputTokens > usage.outputTokens ? byTotal : usage;
}

function chunkReader(transcript: Transcript): (chunk: JsonObject) => void {
  let refused = false;
  let streamed = false;
  return (chunk) => {
    transcript.model ||= asString(chunk.model);
    if (isObject(chunk.usage)) transcript.usage = usageOf(chunk.usage) ?? transcript.usage;
    const choice: unknown = Array.isArray(chunk.choices) ? chunk.choices[0] : undefined;
    if (!isObject(choice) || Number(choice.index) > 0) return;

    const delta = asObject(choice.delta);
    const added = textOf(delta.content) + asString(delta.refusal);
    streamed ||= added !== "";
    transcript.text += added;
    refused ||= asString(delta.refusal) !== "";
    // A whole message stands in for deltas, but some servers repeat it after them.
    if (!streamed && isObject(choice.message)) {
      transcript.text = textOf(choice.message.content) || asString(choice.message.refusal) || transcript.text;
      refused ||= asString(choice.message.refusal) !== "";
    }

    const reason = asString(choice.finish_reason);
    if (reason === "") return;
    const finish = FINISHES.find(([pattern]) => pattern.test(reason))?.[1];
    if (finish === undefined) {
      transcript.finish = null;
      throw new CallFault("server_error", "The server stopped before the answer was complete.", reason);
    }
    if (transcript.finish === null || finish !== "stop") transcript.finish = refused ? "refusal" : finish;
  };
}

export const openaiChat: Wire = {
  route: () => "/chat/completions",
  pastedRoute: /\/chat\/completions$/,
  keyHeaders: openaiKeyHeaders,
  hasJsonMode: true,
  async call(call) {
    const reply = await call.post(toBody(call));
    const read = chunkReader(call.transcript);
    if ("batches" in reply) {
      for await (const batch of reply.batches) batch.forEach(read);
      return;
    }
    const [choice] = asObjects(reply.document.choices);
    if (!isObject(choice?.message)) {
      throw new CallFault(
        "broken_reply",
        "The reply is not a chat completion.",
        JSON.stringify(reply.document),
      );
    }
    // A document that parses was not cut short, so an answer in it needs no finish reason.
    const implied = textOf(choice.message.content) === "" ? null : "stop";
    read({ ...reply.document, choices: [{ ...choice, finish_reason: choice.finish_reason || implied }] });
  },
};
