import { asObject } from "@/lib/models/json";
import { callThroughSdk, type SdkFormat } from "./call-through-sdk";
import type { Wire } from "./wire";

const format: SdkFormat = {
  load: async (settings, model) =>
    (await import("@ai-sdk/google")).createGoogleGenerativeAI(settings).chat(model),
  finishBody: (body, target) => ({
    ...body,
    generationConfig: { ...asObject(body.generationConfig), temperature: target.temperature ?? undefined },
  }),
  modelOf: (frame) => frame.modelVersion,
  isWanted: () => true,
  // Usage may follow the finish reason, so only the end of the body ends the stream.
  isLast: () => false,
  documentKind: () => "frame",
};

export const gemini: Wire = {
  route(model) {
    const path = (model.includes("/") ? model : `models/${model}`)
      .split("/")
      .map(encodeURIComponent)
      .join("/");
    return `/${path}:streamGenerateContent?alt=sse`;
  },
  pastedRoute: /\/models(\/[^/]+:(streamG|g)enerateContent)?$/,
  keyHeaders: (key) => ({ "x-goog-api-key": key }),
  hasJsonMode: true,
  call: (call) => callThroughSdk(format, call),
};
