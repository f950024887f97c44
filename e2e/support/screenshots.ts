import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessibility";

const SCREENS = [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
];

/** Saves `<name>-<width>-<scheme>.png` at both widths, light and dark, and returns the paths. */
export async function takeScreenshots(page: Page, name: string, folder?: string): Promise<string[]> {
  folder ??= await mkdtemp(join(tmpdir(), "argus-screenshots-"));
  const viewport = page.viewportSize();
  const paths: string[] = [];
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      const path = join(folder, `${name}-${screen.width}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: true, animations: "disabled" });
      paths.push(path);
    }
  }
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme: null });
  return paths;
}

/** Checks the page as it stands, and photographs it when ARGUS_SCREENSHOTS names a folder. */
export async function reviewPage(page: Page, name: string) {
  if (process.env.ARGUS_SCREENSHOTS) await takeScreenshots(page, name, process.env.ARGUS_SCREENSHOTS);
  await expectAccessible(page);
}
