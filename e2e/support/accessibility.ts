import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs in the page. */
async function seriousViolations(): Promise<string[]> {
  // Slow, and what it finds is never more than moderate.
  const rules = { region: { enabled: false } };
  const { violations } = await window.axe.run({ resultTypes: ["violations"], rules });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** No serious axe violation, wide and light or narrow and dark, and no sideways scroll on a phone. */
export async function expectAccessible(page: Page) {
  const viewport = page.viewportSize();
  if (await page.evaluate(() => window.axe === undefined)) await page.evaluate(AXE);
  for (const [width, colorScheme] of [
    [1440, "light"],
    [390, "dark"],
  ] as const) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const where = `${page.url()} at ${width} px, ${colorScheme}`;
    expect(await page.evaluate(seriousViolations), where).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), where).toBeLessThanOrEqual(width);
  }
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}
