import type { WireFormat } from "./endpoint";

/** Fills in the endpoint form. Capitals in a base URL are for the vendor to replace. */
export interface Preset {
  id: string;
  label: string;
  api: WireFormat;
  baseUrl: string;
  model?: string;
  note: string;
}

const LOCAL = "A private or plain HTTP address must be in ARGUS_ALLOW_HOSTS.";

export const PRESETS: readonly Preset[] = [
  {
    id: "openai",
    label: "OpenAI (Chat Completions)",
    api: "openai_chat",
    baseUrl: "https://api.openai.com/v1",
    note: 'Leave the temperature unset for reasoning models. Set their effort with {"reasoning_effort": "high"}.',
  },
  {
    id: "openai-responses",
    label: "OpenAI (Responses)",
    api: "openai_responses",
    baseUrl: "https://api.openai.com/v1",
    note: 'OpenAI is asked not to store the calls. Set the effort with {"reasoning": {"effort": "high"}}.',
  },
  {
    id: "anthropic",
    label: "Anthropic",
    api: "anthropic",
    baseUrl: "https://api.anthropic.com/v1",
    note: "Thinking counts towards the output cap, so keep any thinking budget below it.",
  },
  {
    id: "gemini",
    label: "Google Gemini",
    api: "gemini",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta",
    note: 'Give the key in the key field, never in the URL. Thinking settings go under "generationConfig".',
  },
  {
    id: "openrouter",
    label: "OpenRouter",
    api: "openai_chat",
    baseUrl: "https://openrouter.ai/api/v1",
    note: 'Name the model as maker/model. Pin one provider with {"provider": {"only": ["name"]}}.',
  },
  {
    id: "deepseek",
    label: "DeepSeek",
    api: "openai_chat",
    baseUrl: "https://api.deepseek.com/v1",
    note: "Keep the output cap within the model's own limit.",
  },
  {
    id: "azure",
    label: "Azure OpenAI",
    api: "openai_chat",
    baseUrl: "https://YOUR-RESOURCE.openai.azure.com/openai/v1",
    note: "The model is your deployment's name. A deployment URL with ?api-version= works too.",
  },
  {
    id: "vllm",
    label: "vLLM",
    api: "openai_chat",
    baseUrl: "http://localhost:8000/v1",
    note: `The prompt and the output cap must together fit in --max-model-len. ${LOCAL}`,
  },
  {
    id: "sglang",
    label: "SGLang",
    api: "openai_chat",
    baseUrl: "http://localhost:30000/v1",
    note: `The prompt and the output cap must together fit in --context-length. ${LOCAL}`,
  },
  {
    id: "ollama",
    label: "Ollama",
    api: "openai_chat",
    baseUrl: "http://localhost:11434/v1",
    note: `Raise OLLAMA_CONTEXT_LENGTH: Ollama shortens a longer prompt without saying so. ${LOCAL}`,
  },
  {
    id: "llama-cpp",
    label: "llama.cpp",
    api: "openai_chat",
    baseUrl: "http://localhost:8080/v1",
    note: `Images need --mmproj. Set the concurrency to the number of slots. ${LOCAL}`,
  },
];
