import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from "@playwright/test";
import { startSite, type RunningSite } from "./start-site";

interface TestFixtures {
  /** Starts a site for this test alone: for the first-run link, or for other settings. */
  startOwnSite(settings?: Record<string, string>): Promise<RunningSite>;
  /** A page with cookies of its own, for another person. */
  newPage(options?: BrowserContextOptions): Promise<Page>;
  browserFaults: string[];
}

function watch(context: BrowserContext, faults: string[]) {
  context.on("weberror", (fault) => faults.push(`${fault.page()?.url()}: ${fault.error().message}`));
  context.on("console", (message) => {
    if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
  });
}

/** `site` is shared by a worker's tests, and relative URLs go to it. Any script error or CSP breach fails a test. */
export const test = base.extend<TestFixtures, { site: RunningSite }>({
  site: [
    async ({}, provide) => {
      const site = await startSite();
      await provide(site);
      await site.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ site }, provide) => provide(site.url),
  async startOwnSite({}, provide) {
    const sites: RunningSite[] = [];
    await provide(async (settings) => {
      const site = await startSite(settings);
      sites.push(site);
      return site;
    });
    for (const site of sites) await site.stop();
  },
  async browserFaults({}, provide) {
    const faults: string[] = [];
    await provide(faults);
    expect(faults).toEqual([]);
  },
  async context({ context, browserFaults }, provide) {
    watch(context, browserFaults);
    await provide(context);
  },
  async newPage({ browser, browserFaults }, provide) {
    const contexts: BrowserContext[] = [];
    await provide(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context, browserFaults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

export { expect };
