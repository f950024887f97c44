import { z } from "zod";
import { fromDataUrl, openaiError, openaiKey, splitSystem } from "./openai-common";
import { type Body, eventFrame, type Played, type SimWire } from "./sim-wire";

const part = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["input_text", "output_text"]), text: z.string() }),
  z.object({ type: z.literal("input_image"), image_url: z.string() }),
]);

const requestSchema = z.object({
  model: z.string(),
  input: z
    .array(
      z.object({
        role: z.enum(["system", "developer", "user", "assistant"]),
        content: z.union([z.string(), z.array(part)]),
      }),
    )
    .min(1),
  max_output_tokens: z.int().min(16).nullish(),
  stream: z.boolean().nullish(),
  text: z.object({ format: z.object({ type: z.string() }).nullish() }).nullish(),
});

const INCOMPLETE = {
  stop: null,
  length: { reason: "max_output_tokens" },
  refusal: { reason: "content_filter" },
};
const HEAD = { id: "resp_simulated", object: "response", created_at: 0, error: null };

function reasoningItem(text: string): Body {
  return { type: "reasoning", id: "rs_simulated", summary: text ? [{ type: "summary_text", text }] : [] };
}

function messageItem(text: string): Body {
  const content = text ? [{ type: "output_text", text, annotations: [] }] : [];
  return { type: "message", id: "msg_simulated", role: "assistant", content };
}

function document({ model, text, reasoning, finish, usage }: Played): Body {
  return {
    ...HEAD,
    model,
    status: finish === "stop" ? "completed" : "incomplete",
    incomplete_details: INCOMPLETE[finish],
    output: [...(reasoning ? [reasoningItem(reasoning)] : []), ...(text ? [messageItem(text)] : [])],
    usage:
      usage === null
        ? undefined
        : {
            input_tokens: usage.input,
            input_tokens_details: { cached_tokens: usage.cached },
            output_tokens: usage.text + usage.reasoning,
            output_tokens_details: { reasoning_tokens: usage.reasoning },
          },
  };
}

export const openaiResponses: SimWire = {
  api: "openai_responses",
  route: /\/responses$/,
  keyOf: openaiKey,
  read(body) {
    const { model, input, max_output_tokens, stream, text } = requestSchema.parse(body);
    const turns = input.map(({ role, content }) => ({
      role,
      parts:
        typeof content === "string"
          ? [content]
          : content.map((each) => (each.type === "input_image" ? fromDataUrl(each.image_url) : each.text)),
    }));
    return {
      model,
      ...splitSystem(turns),
      caps: { max_output_tokens },
      stream: stream === true,
      json: (text?.format?.type ?? "text") !== "text",
    };
  },
  stream(played) {
    let sequence = 0;
    const event = (type: string, data: Body): string =>
      eventFrame(`response.${type}`, { sequence_number: sequence++, ...data });
    const item = (
      text: string,
      make: typeof messageItem,
      type: string,
      output_index: number,
      at: Body,
    ): string[] =>
      text === ""
        ? []
        : [
            event("output_item.added", { output_index, item: make("") }),
            ...played
              .pieces(text)
              .map((delta) => event(type, { item_id: make("").id, output_index, ...at, delta })),
            event("output_item.done", { output_index, item: make(text) }),
          ];
    return {
      content: [
        event("created", { response: { ...HEAD, model: played.model, status: "in_progress", output: [] } }),
        ...item(played.reasoning, reasoningItem, "reasoning_summary_text.delta", 0, { summary_index: 0 }),
        ...item(played.text, messageItem, "output_text.delta", played.reasoning ? 1 : 0, {
          content_index: 0,
        }),
      ],
      ending: [event(played.finish === "stop" ? "completed" : "incomplete", { response: document(played) })],
    };
  },
  done: "",
  noise: [eventFrame("keepalive"), eventFrame("response.in_progress", { response: HEAD }), "data: {}\n\n"],
  document,
  error: openaiError,
  errorFrame: ({ body }) => {
    const { code, type, message } = body.error as Body;
    const response = { ...HEAD, status: "failed", error: { code: code ?? type, message } };
    return eventFrame("response.failed", { sequence_number: 0, response });
  },
  ownErrors: {
    context_overflow: [
      400,
      "Your input exceeds the context window of this model.",
      "context_length_exceeded",
    ],
  },
  jsonModeError: "Invalid parameter: 'text.format' of type 'json_object' is not supported with this model.",
};
