import { readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";

const named = z.object({ name: z.string().startsWith("Simulated"), model: z.string() });

const rosterSchema = z.object({
  models: z.array(
    named.extend({
      organization: z.string(),
      vision: z.boolean(),
      /** US dollars for a million tokens. */
      input_price: z.number().min(0),
      output_price: z.number().min(0),
      release_date: z.iso.date(),
      open_weights: z.boolean(),
    }),
  ),
  judge: named,
  reader: named,
});

export type Roster = z.infer<typeof rosterSchema>;

export async function readRoster(examplesDir: string): Promise<Roster> {
  return rosterSchema.parse(JSON.parse(await readFile(path.join(examplesDir, "models.json"), "utf8")));
}
