import { writeFile } from "node:fs/promises";
import { apiClient } from "@/test/support/api-client";
import { startReceiver } from "@/test/support/receiver";
import { register } from "@/test/support/scripted";
import { expect, test } from "./support/fixtures";
import {
  fillAccount,
  newAccount,
  press,
  pressAndConfirm,
  shownSecret,
  signInAsMaintainer,
  signUp,
} from "./support/people";
import { reviewPage } from "./support/screenshots";
import {
  fillFields,
  PROVIDER_KEY,
  publishFromInbox,
  smallPack,
  startProvider,
  submitRun,
} from "./support/vendor";

const SLUG = "vendor-path";
let provider, receiver;

test.beforeAll(async ({ site }, info) => {
  [provider, receiver] = await Promise.all([startProvider(), startReceiver()]);
  const pack = info.outputPath("pack.zip");
  await writeFile(pack, await smallPack());
  const [token] = await Promise.all([
    site.token("maintainer"),
    site.command("import", pack, "--benchmark", SLUG),
  ]);
  const api = apiClient(site.url, token);
  const judge = await register(api, provider, "judge", { api_key: PROVIDER_KEY });
  await api.put(`/benchmarks/${SLUG}/grading`, { judges: [judge] });
});
test.afterAll(() => Promise.all([provider.close(), receiver.close()]));

const reading = (page, term: string) =>
  page.locator("dl > div", { has: page.getByText(term, { exact: true }) }).locator("dd");

test("a vendor goes from sign-up to a published entry", async ({ page, site, newPage }) => {
  test.slow();
  const account = newAccount();
  await page.goto("/submit");
  await page.getByRole("link", { name: "Create an account" }).click();
  await fillAccount(page, account);
  await press(page, "Create account");
  await expect(page.getByText("First, an endpoint")).toBeVisible();
  await reviewPage(page, "submit-first");
  await page.getByRole("link", { name: "Register an endpoint" }).click();

  await test.step("a preset fills the form in, and an error loses nothing", async () => {
    await fillFields(page, {
      Name: "Vendor 70B",
      "Model id": "model",
      "API key": "sk-mistyped",
      "Input price": "2",
      "Output price": "10",
    });
    await page.getByLabel("Provider").selectOption("anthropic");
    await expect(page.getByLabel("Wire format")).toHaveValue("anthropic");
    await expect(page.getByLabel("Base URL")).toHaveValue("https://api.anthropic.com/v1");
    await fillFields(page, { "Base URL": provider.baseUrl(), "Extra body fields": "{not json" });
    await press(page, "Register endpoint");
    await expect(page.getByLabel("Extra body fields")).toHaveAttribute("aria-invalid", "true");
    await expect(page.getByLabel("API key")).toHaveValue("sk-mistyped");
    await expect(page.getByLabel("Wire format")).toHaveValue("anthropic");
    await reviewPage(page, "endpoint-new");
    await fillFields(page, { "Extra body fields": "" });
    await press(page, "Register endpoint");
  });

  const commitment = page.getByLabel("I commit to publication");
  const target = page.getByRole("radio", { name: `${SLUG} · test` });
  await test.step("a wrong key stops the submission, and can be replaced", async () => {
    await target.check();
    await commitment.check();
    await press(page, "Submit run");
    await expect(page.getByText("Preflight failed, so nothing was submitted.")).toBeVisible();
    await expect(page.getByRole("list", { name: "Preflight checks" })).toContainText(/Key\s*Fail/);
    await page.getByRole("link", { name: "Edit it" }).click();
    await expect(page.getByText("Preflight failed", { exact: true })).toBeVisible();
    await fillFields(page, { "API key": PROVIDER_KEY });
    await press(page, "Save changes");
    await expect(page.getByText("New runs use revision 1.")).toBeVisible();
    await expect(page.getByLabel("Wire format")).toHaveValue("anthropic");
    await expect(page.getByText("Not checked with these settings yet.")).toBeVisible();
    await reviewPage(page, "endpoint");
    expect(await page.content()).not.toContain(PROVIDER_KEY);
  });

  await page.goto("/dashboard/webhooks");
  await page.getByLabel("URL").fill(receiver.url);
  await press(page, "Add webhook");
  expect(await shownSecret(page, "Signing secret")).toMatch(/^whsec_/);
  await press(page, "Send a test");
  await expect(page.getByRole("list", { name: "Recent deliveries" })).toContainText("HTTP 204");

  await page.goto("/submit");
  await target.check();
  await expect(reading(page, "Cells")).toHaveText("6");
  await page.getByLabel("Spending cap").fill("5");
  await press(page, "Run preflight");
  await expect(page.getByText("The server accepted the key.")).toBeVisible();
  await page.getByRole("checkbox", { name: "Oracle scaffolded" }).uncheck();
  await expect(reading(page, "Cells")).toHaveText("4");
  // Two modes, by two problems, by one whole call and two steps.
  await expect(reading(page, "Calls to you")).toHaveText("12");
  await expect(page.getByRole("checkbox", { name: "Oracle scaffolded" })).toBeFocused();
  await expect(page.getByLabel("Spending cap")).toHaveValue("5");
  await commitment.check();
  await reviewPage(page, "submit");
  const id = await submitRun(page);
  await reviewPage(page, "run-waiting");

  const maintainer = await newPage();
  await signInAsMaintainer(maintainer, site);
  await maintainer.goto(`${site.url}/admin/limits`);
  await fillFields(maintainer, { Organisation: account.organization, "Cells in a period": "10" });
  await press(maintainer, "Save quota");
  await expect(maintainer.getByRole("list", { name: "Quota rules" })).toContainText(
    "10 cells in any 30 days",
  );
  await reviewPage(maintainer, "limits");
  await maintainer.goto(`${site.url}/admin/runs/${id}`);
  await press(maintainer, "Admit");
  await expect.poll(() => receiver.received.map(({ event }) => event.type)).toContain("run.completed");

  await page.reload();
  await expect(page.getByText("Awaiting review").first()).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("75.0");
  await publishFromInbox(maintainer, site.url, "Vendor 70B");

  await page.goto(`/benchmarks/${SLUG}`);
  const entry = page.getByRole("row", { name: /Vendor 70B/ }).first();
  await expect(entry).toContainText("75.0");
  await expect(entry).toContainText("Simulated");
  await page.goto(`/runs/${id}`);
  await reviewPage(page, "run-held-out");

  await page.goto("/dashboard/webhooks");
  await expect(page.getByRole("list", { name: "Recent deliveries" })).toContainText("run.published");
  await reviewPage(page, "webhooks");
  await page.goto("/dashboard");
  await expect(page.getByRole("list", { name: "Runs" })).toContainText("Published");
  await expect(page.getByRole("progressbar", { name: new RegExp(SLUG) })).toHaveAttribute(
    "aria-valuetext",
    "6 of 10",
  );
  await reviewPage(page, "dashboard");

  await page.getByRole("list", { name: "Endpoints" }).getByRole("link").click();
  await pressAndConfirm(page, "Delete key");
  await expect(page.getByText("No key is stored.")).toBeVisible();
});

test("with no script, a typed key outlasts an error and a run can be submitted", async ({
  site,
  newPage,
}) => {
  const page = await newPage({ javaScriptEnabled: false });
  await signUp(page, site);
  await page.goto(`${site.url}/endpoints/new?next=/submit`);
  await fillFields(page, {
    Name: "Plain",
    "Base URL": "no URL",
    "Model id": "model",
    "API key": PROVIDER_KEY,
    "Extra headers": "X-Team: blue-secret",
  });
  await press(page, "Register endpoint");
  await expect(page.getByLabel("Base URL")).toHaveAttribute("aria-invalid", "true");
  expect(await page.content()).not.toMatch(new RegExp(`${PROVIDER_KEY}|blue-secret`));
  await fillFields(page, { "Base URL": provider.baseUrl() });
  await press(page, "Register endpoint");

  await page.getByRole("radio", { name: `${SLUG} · test` }).check();
  // The form may have opened on another benchmark, whose cells are not this one's.
  await press(page, "Update estimate");
  await page.getByRole("checkbox", { name: "Multimodal" }).uncheck();
  await press(page, "Update estimate");
  await expect(reading(page, "Cells")).toHaveText("3");
  await page.getByLabel("I commit to publication").check();
  await submitRun(page);
  expect(provider.requests.at(-1).headers).toMatchObject({
    authorization: `Bearer ${PROVIDER_KEY}`,
    "x-team": "blue-secret",
  });
});
