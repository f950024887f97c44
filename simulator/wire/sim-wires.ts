import { anthropic } from "./anthropic";
import { gemini } from "./gemini";
import { openaiChat } from "./openai-chat";
import { openaiResponses } from "./openai-responses";
import type { SimWire } from "./sim-wire";

export const SIM_WIRES: SimWire[] = [openaiChat, openaiResponses, anthropic, gemini];
