import { z } from "zod";
import { type Body, eventFrame, type Played, type SimWire, toMessage } from "./sim-wire";

const filled = z.string().regex(/\S/, "text content blocks must contain non-whitespace text");
const textBlock = z.object({ type: z.literal("text"), text: filled });
const imageBlock = z.object({
  type: z.literal("image"),
  source: z.object({
    type: z.literal("base64"),
    media_type: z.enum(["image/png", "image/jpeg"]),
    data: z.string(),
  }),
});
const content = z.union([filled, z.array(z.discriminatedUnion("type", [textBlock, imageBlock])).min(1)]);

const requestSchema = z.object({
  model: z.string(),
  system: content.optional(),
  messages: z.array(z.object({ role: z.enum(["user", "assistant"]), content })).min(1),
  max_tokens: z.int().positive(),
  stream: z.boolean().optional(),
});

const STOP = { stop: "end_turn", length: "max_tokens", refusal: "refusal" };
const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  402: "billing_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

function partsOf(blocks: z.infer<typeof content>): (string | Buffer)[] {
  if (typeof blocks === "string") return [blocks];
  return blocks.map((block) =>
    block.type === "text" ? block.text : Buffer.from(block.source.data, "base64"),
  );
}

/** Cached input is counted apart. The format requires usage, so a server that has none sends zeros. */
function usageOf({ usage }: Played): { output_tokens: number } & Body {
  if (usage === null) return { input_tokens: 0, output_tokens: 0 };
  return {
    input_tokens: usage.input - usage.cached,
    cache_read_input_tokens: usage.cached,
    cache_creation_input_tokens: 0,
    output_tokens: usage.text + usage.reasoning,
  };
}

function head({ model }: Played): Body {
  return { id: "msg_simulated", type: "message", role: "assistant", model, stop_sequence: null };
}

function blockFrames(played: Played, type: "thinking" | "text", text: string, index: number): string[] {
  if (text === "") return [];
  return [
    eventFrame("content_block_start", { index, content_block: { type, [type]: "" } }),
    ...played
      .pieces(text)
      .map((piece) =>
        eventFrame("content_block_delta", { index, delta: { type: `${type}_delta`, [type]: piece } }),
      ),
    eventFrame("content_block_stop", { index }),
  ];
}

export const anthropic: SimWire = {
  api: "anthropic",
  route: /\/messages$/,
  keyOf: (headers) => headers["x-api-key"],
  read(body, _path, headers) {
    if (!headers["anthropic-version"]) throw new Error("anthropic-version: header is required");
    const { model, system, messages, max_tokens, stream } = requestSchema.parse(body);
    return {
      model,
      system: system === undefined ? null : toMessage("user", partsOf(system)).text,
      messages: messages.map((message) => toMessage(message.role, partsOf(message.content))),
      caps: { max_tokens },
      stream: stream === true,
      json: false,
    };
  },
  stream: (played) => ({
    content: [
      eventFrame("message_start", {
        message: {
          ...head(played),
          content: [],
          stop_reason: null,
          usage: { ...usageOf(played), output_tokens: 0 },
        },
      }),
      ...blockFrames(played, "thinking", played.reasoning, 0),
      ...blockFrames(played, "text", played.text, played.reasoning ? 1 : 0),
    ],
    ending: [
      eventFrame("message_delta", {
        delta: { stop_reason: STOP[played.finish], stop_sequence: null },
        usage: { output_tokens: usageOf(played).output_tokens },
      }),
      eventFrame("message_stop"),
    ],
  }),
  done: "",
  noise: [eventFrame("ping"), eventFrame("a_later_addition"), "data: {}\n\n"],
  document: (played) => ({
    ...head(played),
    content: [
      ...(played.reasoning ? [{ type: "thinking", thinking: played.reasoning, signature: "simulated" }] : []),
      ...(played.text ? [{ type: "text", text: played.text }] : []),
    ],
    stop_reason: STOP[played.finish],
    usage: usageOf(played),
  }),
  error: (status, message) => ({
    status,
    body: { type: "error", error: { type: ERROR_TYPES[status] ?? "api_error", message } },
  }),
  errorFrame: ({ body }) => eventFrame("error", body),
  ownErrors: {
    overloaded: [529, "Overloaded"],
    quota_exhausted: [400, "Your credit balance is too low to access the API."],
    context_overflow: [400, "prompt is too long: 210000 tokens > 200000 maximum"],
    cap_too_large: [400, "input length and `max_tokens` exceed context limit: 180000 + 32000 > 200000"],
    content_filter: [400, "Output blocked by content filtering policy"],
  },
  jsonModeError: "output_config.format: Extra inputs are not permitted",
};
