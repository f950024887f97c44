import type { LanguageModel } from "ai";
import type { ImageData, Prompt } from "@/lib/core/prompt";
import { CallFault } from "@/lib/models/call-fault";
import { asObjects, type JsonObject } from "@/lib/models/json";
import { reportedUsage } from "./reported-usage";
import { type Bridge, type BridgeFormat, createBridge, type ProviderSettings } from "./sdk-bridge";
import type { Finish, Transcript, WireCall } from "./wire";

type SdkModel = Extract<LanguageModel, { specificationVersion: "v3" }>;
type SdkOptions = Parameters<SdkModel["doStream"]>[0];
type SdkEnding = Pick<Awaited<ReturnType<SdkModel["doGenerate"]>>, "finishReason" | "usage">;

export interface SdkFormat extends BridgeFormat {
  /** Imports the provider, which most deployments never need. */
  load(settings: ProviderSettings, model: string): Promise<SdkModel>;
  providerOptions?: SdkOptions["providerOptions"];
}

const FINISHES: Partial<Record<SdkEnding["finishReason"]["unified"], Finish>> = {
  stop: "stop",
  "tool-calls": "stop",
  length: "length",
  "content-filter": "refusal",
};

/** The provider maps these to a finish, but the server meant to go on. */
const UNFINISHED = new Set(["CONTINUATION", "pause_turn"]);

function toSdkPrompt({ system, messages }: Prompt<ImageData>): SdkOptions["prompt"] {
  const turns = messages.map(({ role, parts }) => ({
    role,
    content: parts.map((part) =>
      part.type === "text" ? part : { type: "file" as const, mediaType: part.mediaType, data: part.base64 },
    ),
  }));
  return system === null ? turns : [{ role: "system", content: system }, ...turns];
}

/** Turns each message that is one text part into a plain string, which every compatible server reads. */
export function withPlainStrings(messages: unknown): JsonObject[] {
  return asObjects(messages).map((message) => {
    const [first, ...others] = asObjects(message.content);
    return typeof first?.text === "string" && others.length === 0
      ? { ...message, content: first.text }
      : message;
  });
}

function end(transcript: Transcript, { finishReason: { unified, raw }, usage }: SdkEnding): void {
  transcript.usage = reportedUsage(usage.inputTokens.total, usage.outputTokens.total);
  transcript.finish = UNFINISHED.has(raw ?? "") ? null : (FINISHES[unified] ?? null);
  if (transcript.finish === null && raw !== undefined) {
    throw new CallFault("server_error", "The server stopped before the answer was complete.", raw);
  }
}

async function read(
  model: SdkModel,
  options: SdkOptions,
  bridge: Bridge,
  transcript: Transcript,
): Promise<void> {
  const streamed = await Promise.resolve(model.doStream(options)).catch((error: unknown) => {
    if (!bridge.holdsDocument) throw error;
  });
  if (!streamed) {
    const result = await model.doGenerate(options);
    transcript.text = result.content.map((part) => (part.type === "text" ? part.text : "")).join("");
    return end(transcript, result);
  }
  const reader = streamed.stream.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const part = next.value;
    if (part.type === "text-delta") transcript.text += part.delta;
    if (part.type === "error") throw part.error;
    if (part.type === "finish") end(transcript, part);
  }
}

/** Calls the provider's model directly: `streamText` would add retries, downloads and several times the CPU. */
export async function callThroughSdk(format: SdkFormat, call: WireCall): Promise<void> {
  const bridge = createBridge(format, call);
  const model = await format.load(bridge.settings, call.target.model);
  const options: SdkOptions = {
    prompt: toSdkPrompt(call.prompt),
    maxOutputTokens: call.target.maxOutputTokens,
    responseFormat: call.json ? { type: "json" } : undefined,
    providerOptions: format.providerOptions,
  };
  try {
    await read(model, options, bridge, call.transcript);
  } catch (error) {
    call.transcript.finish = null;
    if (bridge.failure !== null || error instanceof CallFault) throw bridge.failure ?? error;
    // The provider's errors hold the request body, so only the name is kept.
    const name = error instanceof Error ? error.name : null;
    throw new CallFault("broken_reply", "The reply is not in the endpoint's wire format.", name);
  }
  call.transcript.text ||= bridge.finalText;
  if (bridge.failure !== null) throw bridge.failure;
}
