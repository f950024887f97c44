import { randomBytes } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import type { RunningSite } from "./start-site";

export interface Account {
  email: string;
  password: string;
  organization: string;
}

export const MAINTAINER: Account = {
  email: "maintainer@example.com",
  password: "a maintainer's password",
  organization: "Maintainers",
};

const setUp = new WeakSet<RunningSite>();

export function newAccount(overrides: Partial<Account> = {}): Account {
  const tag = randomBytes(3).toString("hex");
  return {
    email: `vendor-${tag}@example.com`,
    password: "a vendor's password",
    organization: `Example Lab ${tag}`,
    ...overrides,
  };
}

export function press(scope: Pick<Page, "getByRole">, name: string) {
  return scope.getByRole("button", { name, exact: true }).click();
}

/** Presses a button of an `ActionForm` that asks first. */
export async function pressAndConfirm(scope: Pick<Page, "getByText" | "getByRole">, name: string) {
  await scope.getByText(`${name}…`, { exact: true }).click();
  await scope.getByRole("button", { name: `Yes, ${name}` }).click();
}

export async function fillAccount(page: Page, account: Partial<Account>) {
  await page.getByLabel("Email").fill(account.email);
  await page.getByLabel("Password").fill(account.password);
  if (account.organization) await page.getByLabel("Organisation").fill(account.organization);
}

export function expectSignedIn(page: Page) {
  return expect(page.getByRole("button", { name: "Sign out", exact: true })).toBeVisible();
}

export async function signUp(page: Page, site: RunningSite, overrides?: Partial<Account>): Promise<Account> {
  const account = newAccount(overrides);
  await page.goto(`${site.url}/sign-up`);
  await fillAccount(page, account);
  await press(page, "Create account");
  await expectSignedIn(page);
  return account;
}

/** Fills in the sign-in form that is showing, whatever comes of it. */
export async function submitSignIn(page: Page, { email, password }: Omit<Account, "organization">) {
  await fillAccount(page, { email, password });
  await press(page, "Sign in");
}

export async function signIn(page: Page, site: RunningSite, account: Omit<Account, "organization">) {
  await page.goto(`${site.url}/sign-in`);
  await submitSignIn(page, account);
  await expectSignedIn(page);
}

/** Follows the site's setup link the first time, and signs in with the password after that. */
export async function signInAsMaintainer(page: Page, site: RunningSite) {
  if (setUp.has(site)) return signIn(page, site, MAINTAINER);
  await page.goto(site.setupLink);
  await fillAccount(page, MAINTAINER);
  await press(page, "Create maintainer account");
  await page.waitForURL(`${site.url}/admin`);
  await expectSignedIn(page);
  setUp.add(site);
}

/** What an `ActionForm` has just shown once. */
export function shownSecret(page: Page, label: string): Promise<string> {
  return page.getByRole("group", { name: label }).locator("code").innerText();
}

/** An API token for whoever is signed in. `site.token(role)` makes one with no browser. */
export async function createToken(page: Page, site: RunningSite, name = "Tests"): Promise<string> {
  await page.goto(`${site.url}/account/tokens`);
  await page.getByLabel("Token name").fill(name);
  await press(page, "Create token");
  return shownSecret(page, "New token");
}
