import type { WireFormat } from "@/lib/core/endpoint";
import { anthropic } from "./anthropic";
import { gemini } from "./gemini";
import { openaiChat } from "./openai-chat";
import { openaiResponses } from "./openai-responses";
import type { Wire } from "./wire";

export const WIRES: Record<WireFormat, Wire> = {
  openai_chat: openaiChat,
  openai_responses: openaiResponses,
  anthropic,
  gemini,
};
