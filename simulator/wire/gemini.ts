import { z } from "zod";
import { type Body, dataFrame, type Played, type SimWire, toMessage } from "./sim-wire";

const parts = z
  .array(
    z.union([
      z.object({ text: z.string().min(1) }),
      z.object({ inlineData: z.object({ mimeType: z.enum(["image/png", "image/jpeg"]), data: z.string() }) }),
    ]),
  )
  .min(1)
  .transform((all) =>
    all.map((part) => ("text" in part ? part.text : Buffer.from(part.inlineData.data, "base64"))),
  );

const requestSchema = z.object({
  systemInstruction: z.object({ parts }).optional(),
  contents: z.array(z.object({ role: z.enum(["user", "model"]), parts })).min(1),
  generationConfig: z
    .object({ maxOutputTokens: z.int().positive().optional(), responseMimeType: z.string().optional() })
    .optional(),
});

const ROUTE = /\/models\/(.+):(streamGenerateContent|generateContent)$/;
const FINISH = { stop: "STOP", length: "MAX_TOKENS", refusal: "SAFETY" };
const STATUS_NAMES: Record<number, string> = {
  400: "INVALID_ARGUMENT",
  402: "FAILED_PRECONDITION",
  404: "NOT_FOUND",
  429: "RESOURCE_EXHAUSTED",
  503: "UNAVAILABLE",
};
const QUOTA = "You exceeded your current quota, please check your plan and billing details.";

function chunk({ model }: Played, content: Body[], finishReason?: string): Body {
  return {
    candidates: [
      { index: 0, content: { role: "model", parts: content.length > 0 ? content : undefined }, finishReason },
    ],
    modelVersion: model,
    responseId: "simulated",
  };
}

/** Thoughts are counted apart. A refusal with no text is a blocked prompt, which has no candidate. */
function lastChunk(played: Played, content: Body[]): Body {
  const { usage, finish, text, model } = played;
  const blocked = { promptFeedback: { blockReason: "PROHIBITED_CONTENT" }, modelVersion: model };
  return {
    ...(finish === "refusal" && text === "" ? blocked : chunk(played, content, FINISH[finish])),
    usageMetadata:
      usage === null
        ? undefined
        : {
            promptTokenCount: usage.input,
            cachedContentTokenCount: usage.cached,
            candidatesTokenCount: usage.text,
            thoughtsTokenCount: usage.reasoning,
            totalTokenCount: usage.input + usage.text + usage.reasoning,
          },
  };
}

export const gemini: SimWire = {
  api: "gemini",
  route: ROUTE,
  keyOf: (headers) => headers["x-goog-api-key"],
  read(body, path) {
    const { systemInstruction, contents, generationConfig } = requestSchema.parse(body);
    const [, model = "", method] = ROUTE.exec(path) ?? [];
    return {
      model: decodeURIComponent(model),
      system: systemInstruction ? toMessage("user", systemInstruction.parts).text : null,
      messages: contents.map((turn) => toMessage(turn.role === "model" ? "assistant" : "user", turn.parts)),
      caps: { maxOutputTokens: generationConfig?.maxOutputTokens },
      stream: method === "streamGenerateContent",
      json: generationConfig?.responseMimeType === "application/json",
    };
  },
  stream: (played) => ({
    content: [
      ...played.pieces(played.reasoning).map((text) => dataFrame(chunk(played, [{ text, thought: true }]))),
      ...played.pieces(played.text).map((text) => dataFrame(chunk(played, [{ text }]))),
    ],
    ending: [dataFrame(lastChunk(played, []))],
  }),
  done: "",
  noise: [dataFrame({ candidates: [] }), dataFrame({ candidates: [{ index: 0 }] }), dataFrame({})],
  document: (played) =>
    lastChunk(played, [
      ...(played.reasoning ? [{ text: played.reasoning, thought: true }] : []),
      ...(played.text ? [{ text: played.text }] : []),
    ]),
  error: (status, message, quotaId) => {
    const details = [{ "@type": "type.googleapis.com/google.rpc.QuotaFailure", violations: [{ quotaId }] }];
    const error = { code: status, message, status: STATUS_NAMES[status] ?? "INTERNAL" };
    return { status, body: { error: message === QUOTA ? { ...error, details } : error } };
  },
  errorFrame: ({ body }) => dataFrame(body),
  ownErrors: {
    unauthorized: [400, "API key not valid. Please pass a valid API key."],
    rate_limited: [429, QUOTA, "GenerateRequestsPerMinutePerProjectPerModel"],
    token_rate_limited: [429, QUOTA, "GenerateContentInputTokensPerModelPerMinute"],
    quota_exhausted: [429, QUOTA, "GenerateRequestsPerDayPerProjectPerModel"],
    context_overflow: [
      400,
      "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).",
    ],
    cap_too_large: [
      400,
      "The request has a maxOutputTokens value of 32000 but the supported range is from 1 to 8193.",
    ],
  },
  jsonModeError: "JSON mode is not enabled for this model",
};
