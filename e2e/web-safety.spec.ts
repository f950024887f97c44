import { expect, test } from "./support/fixtures";
import { signUp } from "./support/people";

test("a script with no nonce does not run", async ({ page, browserFaults }) => {
  await page.route("/sign-in", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace("</body>", "<script>window.ran = true</script></body>");
    await route.fulfill({ response, body });
  });
  await page.goto("/sign-in");
  await expect.poll(() => browserFaults.join()).toContain("inline script");
  expect(await page.evaluate(() => "ran" in window)).toBe(false);
  browserFaults.length = 0;
});

test("a form sent with another site's origin changes nothing", async ({ page, site }) => {
  await signUp(page, site);
  await page.goto("/account/tokens");
  const fields = await page
    .getByRole("main")
    .locator("form")
    .evaluate((form) => Object.fromEntries(new FormData(form)));
  const send = (name, origin) =>
    page.request.post("/account/tokens", { multipart: { ...fields, name }, headers: { origin } });
  expect((await send("From here", site.url)).ok()).toBe(true);
  expect((await send("From elsewhere", "https://other.example")).ok()).toBe(false);
  await page.reload();
  await expect(page.getByRole("listitem")).toHaveText([/From here/]);
  expect(await page.context().cookies()).toContainEqual(
    expect.objectContaining({ name: "argus.session", httpOnly: true, sameSite: "Lax" }),
  );
});

test("bodies over the limits are refused", async ({ request }) => {
  expect((await request.post("/sign-up", { data: "x".repeat(1024 * 1024 + 1) })).status()).toBe(413);
  expect((await request.post("/api/auth/callback/credentials", { data: "x".repeat(20_000) })).status()).toBe(
    413,
  );
});

test("a shared cache may keep the board for visitors alone", async ({ page, site }) => {
  const forVisitor = (await page.request.get("/")).headers();
  expect(forVisitor["cache-control"]).toContain("s-maxage");
  expect(forVisitor["vary"]).toMatch(/cookie/i);
  expect(forVisitor["set-cookie"]).toBeUndefined();
  await signUp(page, site);
  expect((await page.request.get("/")).headers()["cache-control"]).toContain("no-store");
});
