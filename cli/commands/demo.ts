import { join } from "node:path";
import { OPERATOR } from "@/lib/operations/context";
import { installExample } from "@/lib/operations/examples/install-example";
import { start } from "./start";

/** Simulated results must never reach a real site, so the settings that could name one are dropped. */
function demoEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const dataDir = env.ARGUS_DATA_DIR?.trim() ? join(env.ARGUS_DATA_DIR, "demo") : "./.argus-demo";
  return { ...env, ARGUS_DATA_DIR: dataDir, DATABASE_URL: "", REDIS_URL: "", ARGUS_SECRET: "" };
}

export function demo(): Promise<void> {
  return start(demoEnvironment(process.env), async (site) => {
    console.error(`Setting up the example benchmark and its simulated models in ${site.settings.dataDir}...`);
    await installExample({ ...site, actor: OPERATOR });
  });
}
