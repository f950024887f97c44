import { expect, test } from "./support/fixtures";
import { startMockOidc } from "./support/mock-oidc";
import { press, signUp } from "./support/people";
import { reviewPage } from "./support/screenshots";

test("an OIDC identity gets an account of its own, and reaches another only when its owner connects it", async ({
  newPage,
  startOwnSite,
}) => {
  const provider = await startMockOidc();
  const site = await startOwnSite(provider.settings);
  async function continueAs(person) {
    provider.person = person;
    const page = await newPage();
    await page.goto(`${site.url}/account`);
    await press(page, "Continue with Example ID");
    return page;
  }
  const refusal = (page) => page.getByRole("main").getByRole("alert");

  try {
    const newcomer = await continueAs({ sub: "1", email: "New@example.com" });
    await expect(newcomer.getByText("Signed in as new@example.com.")).toBeVisible();
    await press(newcomer, "Disconnect Example ID");
    await expect(refusal(newcomer)).toContainText("only way to sign in");
    const returning = await continueAs({ sub: "1", email: "changed@example.com" });
    await expect(returning.getByText("Signed in as new@example.com.")).toBeVisible();

    const owner = await newPage();
    const { email } = await signUp(owner, site);
    const namesake = await continueAs({ sub: "2", email });
    await expect(refusal(namesake)).toContainText("An account with that email exists already");
    expect((await namesake.context().cookies()).map(({ name }) => name)).not.toContain("argus.session");
    await reviewPage(namesake, "sign-in-provider");

    await owner.goto(`${site.url}/account`);
    await press(owner, "Connect Example ID");
    await expect(owner.getByRole("button", { name: "Disconnect Example ID" })).toBeVisible();
    await expect((await continueAs({ sub: "2", email })).getByText(`Signed in as ${email}.`)).toBeVisible();

    await expect(refusal(await continueAs({ sub: "3" }))).toContainText("gave no email address");
    await expect(refusal(await continueAs(null))).toContainText("cancelled");
  } finally {
    provider.close();
  }
});
