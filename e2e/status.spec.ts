import { join } from "node:path";
import { startSimulator } from "@/simulator/start-simulator";
import { findPackageRoot } from "@/lib/platform/package-root";
import { apiClient } from "@/test/support/api-client";
import { appointGraders, register } from "@/test/support/scripted";
import { expect, test } from "./support/fixtures";
import { signInAsMaintainer, signUp } from "./support/people";
import { reviewPage } from "./support/screenshots";

test("a maintainer sees the workers and the queues, and a vendor does not", async ({
  page,
  newPage,
  site,
}) => {
  let calls = 0;
  const simulator = await startSimulator({
    models: { slow: () => ({ fault: calls++ === 0 ? "server_error" : "hang" }) },
  });
  const maintainer = apiClient(site.url, await site.token("maintainer"));
  await site.command("import", join(findPackageRoot(), "examples/chemistry/dev"), "--benchmark", "status");
  await appointGraders(maintainer, simulator, "status");
  const endpoint = await register(maintainer, simulator, "slow", { max_concurrency: 2 });
  const run = await maintainer.post("/runs", {
    benchmark: "status",
    split: "dev",
    endpoint,
    modes: ["text"],
    protocols: ["full_problem"],
  });
  try {
    await signInAsMaintainer(page, site);
    await page.goto("/admin/status");
    const workers = page.getByRole("table", { name: "Workers" });
    await expect(workers.getByText("Running")).toHaveCount(site.workers);
    await expect(page.getByRole("row", { name: /^slow/ })).toContainText("2 of 2");
    await expect(page.getByRole("table", { name: "Recent calls" })).toContainText("1 server error");
    await reviewPage(page, "status");

    const vendor = await newPage();
    await signUp(vendor, site);
    const refusal = await vendor.goto(`${site.url}/admin/status`);
    expect(refusal.status()).toBe(404);
    await expect.poll(site.log).toContain(`"request":"${refusal.headers()["x-request-id"]}"`);
  } finally {
    await maintainer.post(`/runs/${run.id}/cancel`);
    await simulator.close();
  }
});

test("a form that leads to another page works behind a proxy that ends TLS", async ({ newPage, site }) => {
  const page = await newPage({ extraHTTPHeaders: { "x-forwarded-proto": "https" } });
  await signUp(page, site);
  expect(site.log()).not.toMatch(/failed to get redirect response/i);
});
