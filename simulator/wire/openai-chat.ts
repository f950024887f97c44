import { z } from "zod";
import { fromDataUrl, openaiError, openaiKey, splitSystem } from "./openai-common";
import { type Body, dataFrame, type Played, type SimWire } from "./sim-wire";

const part = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("image_url"), image_url: z.object({ url: z.string() }) }),
]);

const requestSchema = z.object({
  model: z.string(),
  messages: z
    .array(
      z.object({
        role: z.enum(["system", "developer", "user", "assistant"]),
        content: z.union([z.string(), z.array(part)]),
      }),
    )
    .min(1),
  max_tokens: z.int().positive().nullish(),
  max_completion_tokens: z.int().positive().nullish(),
  stream: z.boolean().nullish(),
  response_format: z.object({ type: z.string() }).nullish(),
});

const FINISH = { stop: "stop", length: "length", refusal: "content_filter" };

function usageOf({ usage }: Played): Body | undefined {
  if (usage === null) return undefined;
  return {
    prompt_tokens: usage.input,
    completion_tokens: usage.text + usage.reasoning,
    total_tokens: usage.input + usage.text + usage.reasoning,
    prompt_tokens_details: { cached_tokens: usage.cached },
    completion_tokens_details: { reasoning_tokens: usage.reasoning },
  };
}

export const openaiChat: SimWire = {
  api: "openai_chat",
  route: /\/chat\/completions$/,
  keyOf: openaiKey,
  read(body) {
    const { model, messages, max_tokens, max_completion_tokens, stream, response_format } =
      requestSchema.parse(body);
    const turns = messages.map(({ role, content }) => ({
      role,
      parts:
        typeof content === "string"
          ? [content]
          : content.map((each) => (each.type === "text" ? each.text : fromDataUrl(each.image_url.url))),
    }));
    return {
      model,
      ...splitSystem(turns),
      caps: { max_tokens, max_completion_tokens },
      stream: stream === true,
      json: (response_format?.type ?? "text") !== "text",
    };
  },
  stream(played, body) {
    const head = {
      id: "chatcmpl-simulated",
      object: "chat.completion.chunk",
      created: 0,
      model: played.model,
    };
    const chunk = (delta: Body, finish_reason: string | null = null): string =>
      dataFrame({ ...head, choices: [{ index: 0, delta, finish_reason }] });
    const wantsUsage = (body.stream_options as Body | null | undefined)?.include_usage === true;
    return {
      content: [
        chunk({ role: "assistant", content: null }),
        ...played
          .pieces(played.reasoning)
          .map((reasoning_content) => chunk({ content: null, reasoning_content })),
        ...played.pieces(played.text).map((content) => chunk({ content })),
      ],
      ending: [
        chunk({}, FINISH[played.finish]),
        ...(wantsUsage && played.usage ? [dataFrame({ ...head, choices: [], usage: usageOf(played) })] : []),
      ],
    };
  },
  done: "data: [DONE]\n\n",
  noise: [
    dataFrame({ id: "", model: "", choices: [], prompt_filter_results: [] }),
    dataFrame({ choices: [{ index: 0, finish_reason: null }], error: null }),
    dataFrame({}),
  ],
  document: (played) => ({
    id: "chatcmpl-simulated",
    object: "chat.completion",
    created: 0,
    model: played.model,
    choices: [
      {
        index: 0,
        message: {
          role: "assistant",
          content: played.text || null,
          reasoning_content: played.reasoning || undefined,
        },
        finish_reason: FINISH[played.finish],
      },
    ],
    usage: usageOf(played),
  }),
  error: openaiError,
  // As OpenRouter sends it: the status moves into the code.
  errorFrame: ({ status, body }) => {
    const error = body.error as Body;
    return dataFrame({
      error: { ...error, type: error.code ?? error.type, code: status },
      choices: [{ index: 0, delta: { content: "" }, finish_reason: "error" }],
    });
  },
  ownErrors: {},
  jsonModeError:
    "Invalid parameter: 'response_format' of type 'json_object' is not supported with this model.",
};
