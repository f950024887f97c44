import { onTestFinished } from "vitest";
import type { WireFormat } from "@/lib/core/endpoint";
import { type ImageData, type Prompt, text } from "@/lib/core/prompt";
import { type CallOptions, callModel } from "@/lib/models/call-model";
import { createGuardedClient } from "@/lib/models/guarded-client";
import type { ModelTarget } from "@/lib/models/model-target";
import type { Player, SimReply } from "@/simulator/player";
import type { SimulatorOptions } from "@/simulator/simulator-options";
import { startSimulator } from "@/simulator/start-simulator";

export const KEY = "sk-test/0123456789abcdef";

export function question(words: string): Prompt<ImageData> {
  return { system: null, messages: [{ role: "user", parts: [text(words)] }] };
}

/** One model on a simulator of its own, and a client that may reach it. Both close with the test. */
export async function simulatedModel(
  api: WireFormat,
  plays: SimReply | Player,
  options: Partial<SimulatorOptions> = {},
) {
  const player = typeof plays === "function" ? plays : () => plays;
  const simulator = await startSimulator({
    models: { "model-a": player },
    apiKey: KEY,
    record: true,
    ...options,
  });
  const client = createGuardedClient({ allowHosts: [simulator.host] });
  onTestFinished(async () => {
    await client.close();
    await simulator.close();
  });
  const target: ModelTarget = {
    api,
    baseUrl: simulator.baseUrl(api),
    model: "model-a",
    apiKey: KEY,
    headers: {},
    extraBody: {},
    temperature: null,
    maxOutputTokens: 32_000,
    tokenCapName: "max_tokens",
    timeoutSeconds: 30,
  };
  const call = (
    changes: Partial<ModelTarget> = {},
    prompt = question("Name the gas."),
    more: CallOptions = {},
  ) => callModel(client, { ...target, ...changes }, prompt, more);
  return { simulator, client, target, call };
}
