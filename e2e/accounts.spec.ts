import { expect, test } from "./support/fixtures";
import {
  createToken,
  expectSignedIn,
  fillAccount,
  MAINTAINER,
  newAccount,
  press,
  pressAndConfirm,
  shownSecret,
  signIn,
  signInAsMaintainer,
  signUp,
  submitSignIn,
} from "./support/people";
import { reviewPage } from "./support/screenshots";

const alertOf = (page) => page.getByRole("main").getByRole("alert");
const row = (page, text) => page.getByRole("listitem").filter({ hasText: text });

async function expectSignedOut(page) {
  await page.goto("/account");
  await expect(page).toHaveURL("/sign-in?next=%2Faccount");
}

async function openUser(page, email) {
  await page.goto(`/admin/people?search=${email}`);
  await page.getByRole("link", { name: email }).click();
  await expect(page.getByRole("heading", { name: "Role" })).toBeVisible();
}

test("the first-run link makes one maintainer, and guessing a password is cut off", async ({
  page,
  newPage,
  startOwnSite,
}) => {
  const site = await startOwnSite({ ARGUS_SIGN_IN_LIMIT: "2" });
  await page.goto(site.setupLink);
  await reviewPage(page, "setup");
  await signInAsMaintainer(page, site);
  await expect(page.getByRole("navigation", { name: "Main" })).toContainText("Admin");

  const stranger = await newPage();
  await stranger.goto(site.setupLink);
  await expect(stranger.getByRole("heading")).toHaveText("This link no longer works");
  await reviewPage(stranger, "spent-link");
  for (const [password, reply] of [
    ["guess one", "is wrong"],
    ["guess two", "is wrong"],
    [MAINTAINER.password, "Try again in 15 minutes"],
  ]) {
    await stranger.goto(`${site.url}/sign-in`);
    await submitSignIn(stranger, { email: MAINTAINER.email, password });
    await expect(alertOf(stranger)).toContainText(reply);
  }
  expect(site.log()).not.toMatch(/guess one|maintainer's password/);
});

for (const javaScriptEnabled of [true, false]) {
  test(`a vendor mends a sign-up, makes and revokes a token, and signs out and in, ${javaScriptEnabled ? "with" : "without"} JavaScript`, async ({
    site,
    newPage,
  }) => {
    const taken = await signUp(await newPage(), site);
    const page = await newPage({ javaScriptEnabled });
    const review = (name) => javaScriptEnabled && reviewPage(page, name);
    const account = newAccount();
    await page.goto("/sign-up");
    await fillAccount(page, { ...account, organization: taken.organization.toUpperCase() });
    await press(page, "Create account");
    await expect(alertOf(page)).toContainText("ask one of its members for an invitation");
    await expect(page.getByLabel("Organisation")).toHaveAttribute("aria-invalid", "true");
    await expect(page.getByLabel("Email")).toHaveValue(account.email);
    await expect(page.getByLabel("Password")).toHaveValue("");
    expect(await page.content()).not.toMatch(/a vendor.{1,6}s password/);
    await review("sign-up");
    await fillAccount(page, account);
    await press(page, "Create account");
    await expectSignedIn(page);

    const token = await createToken(page, site, "<b>Nightly</b>");
    await expect(row(page, "<b>Nightly</b>")).toContainText(token.slice(-4));
    await page.getByText("Revoke…").click();
    await review("tokens");
    await page.goto("/account/tokens");
    expect(await page.content()).not.toContain(token);
    await pressAndConfirm(page, "Revoke");
    await expect(page.getByText("No active tokens.")).toBeVisible();

    await press(page, "Sign out");
    await page.waitForURL("/");
    await page.goto("/account/tokens");
    await review("sign-in");
    await submitSignIn(page, { ...account, email: account.email.toUpperCase() });
    await expect(page).toHaveURL("/account/tokens");
  });
}

test("an invitation adds a colleague, who can switch organisation and be removed", async ({
  page,
  site,
  newPage,
}) => {
  const host = await signUp(page, site);
  await page.goto("/account/organization");
  await press(page, "Create invitation link");
  const link = await shownSecret(page, "Invitation link");

  const guest = await newPage();
  const { email, password, organization } = newAccount();
  await guest.goto(link);
  await reviewPage(guest, "invitation");
  await fillAccount(guest, { email, password });
  await press(guest, "Create account and join");
  const title = guest.getByRole("heading", { level: 1 });
  await expect(title).toHaveText(host.organization);
  await expect(row(guest, host.email)).not.toContainText("Remove");
  await guest.getByLabel("New organisation").fill(organization);
  await press(guest, "Create organisation");
  await expect(title).toHaveText(organization);
  await press(guest, "Switch");
  await expect(title).toHaveText(host.organization);
  await expect(guest.getByRole("banner")).toContainText(host.organization);

  await page.reload();
  await press(page, "Create invitation link");
  await expect(row(page, "Expires")).toHaveCount(1);
  await reviewPage(page, "organization");
  await pressAndConfirm(row(page, email), "Remove");
  await expect(row(page, email)).toHaveCount(0);
  await guest.reload();
  await expect(title).toHaveText(organization);
  await guest.goto(link);
  await expect(title).toHaveText("This link no longer works");
});

test("changing a password keeps this session and ends the others", async ({ page, site, newPage }) => {
  const account = await signUp(page, site);
  const other = await newPage();
  await signIn(other, site, account);
  await page.goto("/account");
  await page.getByLabel("Current password").fill(account.password);
  await page.getByLabel("New password").fill("a newer password");
  await press(page, "Change password");
  await expect(page.getByRole("status")).toContainText("Password saved");
  await reviewPage(page, "account");
  await page.reload();
  await expectSignedIn(page);
  await expectSignedOut(other);
  await signIn(other, site, { ...account, password: "a newer password" });
});

test("a role, a standing and a suspension act on an open session at once", async ({
  page,
  site,
  newPage,
}) => {
  const vendor = await newPage();
  const account = await signUp(vendor, site);
  const adminStatus = async () => (await vendor.goto("/admin/people")).status();
  expect(await adminStatus()).toBe(404);
  expect(await vendor.content()).not.toContain(MAINTAINER.email);
  await reviewPage(vendor, "not-found");

  await signInAsMaintainer(page, site);
  await page.goto("/admin/people");
  await reviewPage(page, "users");
  await openUser(page, account.email);
  await pressAndConfirm(page, "Make maintainer");
  await expect(page.getByText("Make vendor…")).toBeVisible();
  expect(await adminStatus()).toBe(200);
  await pressAndConfirm(page, "Make vendor");
  await expect(page.getByText("Make maintainer…")).toBeVisible();
  expect(await adminStatus()).toBe(404);

  await page.getByRole("link", { name: account.organization }).click();
  await page.getByLabel("Verified").check();
  await press(page, "Save standing");
  await expect(page.getByRole("status")).toHaveText("Standing saved.");
  await expect(page.getByLabel("Verified")).toBeChecked();
  await reviewPage(page, "admin-organization");
  await page.goto("/admin/people/organizations");
  await expect(
    page.getByRole("row", { name: account.organization }).getByText("Verified", { exact: true }),
  ).toBeVisible();
  await reviewPage(page, "organizations");

  await openUser(page, account.email);
  await page.getByText("Suspend…").click();
  await page.getByLabel("Reason").fill("Shared an answer key");
  await reviewPage(page, "admin-user");
  await press(page, "Yes, suspend");
  await expect(page.getByRole("button", { name: "Reinstate" })).toBeVisible();
  await expectSignedOut(vendor);
  await submitSignIn(vendor, account);
  await expect(alertOf(vendor)).toContainText("This account is suspended");
});

test("a reset link gives a password to a user whom the token command made", async ({
  page,
  site,
  newPage,
}) => {
  const { email, password, organization } = newAccount();
  await site.token("vendor", organization, email);
  await signInAsMaintainer(page, site);
  await openUser(page, email);
  await press(page, "Create reset link");
  const vendor = await newPage();
  await vendor.goto(await shownSecret(page, "Reset link"));
  await reviewPage(vendor, "reset");
  await vendor.getByLabel("New password").fill(password);
  await press(vendor, "Set password");
  await expect(vendor.getByText(`Signed in as ${email}.`)).toBeVisible();
  await signIn(await newPage(), site, { email, password });
});
