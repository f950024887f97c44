import { withDatabase } from "@/cli/with-database";
import type { Settings } from "@/lib/platform/settings";

export function migrate(settings: Settings): Promise<void> {
  return withDatabase(settings, async (_, applied) => {
    for (const name of applied) console.log(`Applied ${name}.`);
    console.log("The database is up to date.");
  });
}
