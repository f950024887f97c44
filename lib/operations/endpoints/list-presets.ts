import { PRESETS, type Preset } from "@/lib/core/presets";
import type { Context } from "@/lib/operations/context";
import { requireSignedIn } from "@/lib/operations/permissions";
import { SIMULATOR_URL } from "./create-endpoint";

const SIMULATED: Preset = {
  id: "simulated",
  label: "Simulated model (needs no key)",
  api: "openai_chat",
  baseUrl: SIMULATOR_URL,
  model: "simulated-quartz",
  note: "The built-in simulator answers the example benchmarks only, and its results are labelled as simulated.",
};

export async function listPresets(ctx: Context): Promise<Preset[]> {
  requireSignedIn(ctx.actor);
  const hasExample = (await ctx.db.benchmark.count({ where: { example: true } })) > 0;
  return hasExample ? [SIMULATED, ...PRESETS] : [...PRESETS];
}
