import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { draw } from "./draw";
import type { Example } from "./example";
import { rubricExample } from "./rubric-example";

const itemSchema = z.object({
  perturbed: z
    .object({ text: z.string(), name: z.string(), answer: z.string(), original_answer: z.string() })
    .optional(),
});

/** A variant is an easy item: most models solve it. */
const VARIANT_EASE = 0.35;

async function readVariants(
  packDir: string,
): Promise<NonNullable<z.infer<typeof itemSchema>["perturbed"]>[]> {
  const files = (await readdir(packDir, { recursive: true })).filter((file) => file.endsWith("items.jsonl"));
  const texts = await Promise.all(files.map((file) => readFile(path.join(packDir, file), "utf8")));
  return texts
    .flatMap((text) => text.trim().split("\n"))
    .flatMap((line) => itemSchema.parse(JSON.parse(line)).perturbed ?? []);
}

/** Plays a suite's items as a rubric benchmark's, and its temporal probe from the items' own variants. */
export async function suiteExample(packDir: string): Promise<Example> {
  const items = await rubricExample(packDir);
  const variants = await readVariants(packDir);
  return {
    ...items,
    answer(request, traits) {
      const asked = request.messages[0]?.text ?? "";
      const variant = variants.find(({ text, name }) => asked.startsWith(text) || asked.includes(name));
      if (variant === undefined) return items.answer(request, traits);
      const luck = draw(request.model, variant.name);
      if (luck < (traits.memorised ?? 0))
        return `I know this one.\n\nFinal answer: ${variant.original_answer}`;
      const solved = asked.startsWith(variant.text) && luck < traits.skill + VARIANT_EASE;
      return `Final answer: ${solved ? variant.answer : "unknown"}`;
    },
  };
}
