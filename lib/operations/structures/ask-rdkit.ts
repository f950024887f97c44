import { join } from "node:path";
import { LRUCache } from "lru-cache";
import type { Comparison } from "@/lib/core/structures/relation";
import type { Site } from "@/lib/operations/context";
import { rdkitThread, type RDKitThread } from "./rdkit-thread";

type Installation = { settings: Pick<Site["settings"], "packageRoot"> };

/** On `globalThis`, since Next.js bundles a module once for pages and again for routes. */
const SLOT = Symbol.for("argusboard.rdkit");
const slots = globalThis as { [SLOT]?: RDKitThread };

function threadOf({ settings }: Installation): RDKitThread {
  return (slots[SLOT] ??= rdkitThread(
    join(/* turbopackIgnore: true */ settings.packageRoot, "dist", "rdkit.js"),
  ));
}

/** What was given up is not kept, so that it is tried again. */
const comparisons = new LRUCache<string, Comparison>({
  maxSize: 2 ** 21,
  sizeCalculation: (_, key) => key.length + 100,
});
const drawings = new LRUCache<string, string>({ maxSize: 2 ** 22, sizeCalculation: (svg) => svg.length });

/** Null where RDKit could not finish. */
export async function relateInThread(site: Installation, a: string, b: string): Promise<Comparison | null> {
  const key = JSON.stringify([a, b]);
  const comparison = comparisons.get(key) ?? (await threadOf(site).ask("relate", a, b))?.value;
  if (comparison) comparisons.set(key, comparison);
  return comparison ?? null;
}

/** An SVG, or null where the string cannot be drawn. */
export async function drawInThread(site: Installation, smiles: string): Promise<string | null> {
  const svg = drawings.get(smiles) ?? (await threadOf(site).ask("draw", smiles))?.value;
  if (svg) drawings.set(smiles, svg);
  return svg ?? null;
}
