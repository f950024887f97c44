import { asObject, asString } from "@/lib/models/json";
import { callThroughSdk, type SdkFormat, withPlainStrings } from "./call-through-sdk";
import type { Wire } from "./wire";

const format: SdkFormat = {
  load: async (settings, model) =>
    (await import("@ai-sdk/anthropic")).createAnthropic(settings).messages(model),
  finishBody: (body, target) => ({
    ...body,
    messages: withPlainStrings(body.messages),
    max_tokens: target.maxOutputTokens,
    temperature: target.temperature ?? undefined,
  }),
  modelOf: (frame) => asObject(frame.message).model,
  isWanted: (frame) => /^(message|content_block)_(start|delta|stop)$/.test(asString(frame.type)),
  isLast: (frame) => frame.type === "message_stop",
  documentKind: () => "reply",
};

export const anthropic: Wire = {
  route: () => "/messages",
  pastedRoute: /\/messages$/,
  keyHeaders: (key) => ({ "x-api-key": key }),
  hasJsonMode: false,
  call: (call) => callThroughSdk(format, call),
};
