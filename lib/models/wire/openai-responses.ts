import { asObject, asObjects, asString } from "@/lib/models/json";
import { callThroughSdk, type SdkFormat, withPlainStrings } from "./call-through-sdk";
import { openaiKeyHeaders } from "./openai-key-headers";
import type { Wire } from "./wire";

const format: SdkFormat = {
  load: async (settings, model) => (await import("@ai-sdk/openai")).createOpenAI(settings).responses(model),
  providerOptions: { openai: { store: false } },
  finishBody: (body, target) => ({
    ...body,
    input: withPlainStrings(body.input),
    temperature: target.temperature ?? undefined,
  }),
  modelOf: (frame) => asObject(frame.response).model,
  isWanted: (frame) => asString(frame.type).startsWith("response."),
  isLast: (frame) => frame.type === "response.completed" || frame.type === "response.incomplete",
  finalText: (frame) =>
    asObjects(asObject(frame.response).output)
      .flatMap((item) => asObjects(item.content))
      .map((part) => (part.type === "output_text" ? asString(part.text) : ""))
      .join(""),
  documentKind: ({ status = "completed" }) =>
    status === "completed" || status === "incomplete" ? "reply" : "unfinished",
};

export const openaiResponses: Wire = {
  route: () => "/responses",
  pastedRoute: /\/responses$/,
  keyHeaders: openaiKeyHeaders,
  hasJsonMode: true,
  call: (call) => callThroughSdk(format, call),
};
