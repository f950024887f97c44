import { afterAll, beforeAll, expect, test } from "vitest";
import { authenticateSession } from "@/lib/operations/people/authenticate-session";
import { changePassword } from "@/lib/operations/people/change-password";
import { createInvitation } from "@/lib/operations/people/create-invitation";
import { createToken } from "@/lib/operations/people/create-token";
import { issueResetLink } from "@/lib/operations/people/issue-reset-link";
import { removeMember } from "@/lib/operations/people/remove-member";
import { resetPassword } from "@/lib/operations/people/reset-password";
import { revokeToken } from "@/lib/operations/people/revoke-token";
import { setRole } from "@/lib/operations/people/set-role";
import { signIn } from "@/lib/operations/people/sign-in";
import { signUp } from "@/lib/operations/people/sign-up";
import { signUpInvited } from "@/lib/operations/people/sign-up-invited";
import { suspendOrganization } from "@/lib/operations/people/suspend-organization";
import { suspendUser } from "@/lib/operations/people/suspend-user";
import { apiClient } from "@/test/support/api-client";
import { createTestDatabase } from "@/test/support/database";
import { startTestSite, type TestSite } from "@/test/support/site";

const environment = { ARGUS_SIGN_IN_LIMIT: "3", ARGUS_SIGN_UP_LIMIT: "2", ARGUS_SUBMIT_LIMIT: "4" };
const password = "a long enough password";
let database;
/** Two sites on one database, as two web processes are. */
let here: TestSite, there: TestSite;

beforeAll(async () => {
  database = await createTestDatabase();
  here = await startTestSite({ database, environment, workers: 0 });
  there = await startTestSite({ database, environment, workers: 0 });
});
afterAll(async () => {
  await here.close();
  await there.close();
  await database.close();
});

const secretOf = ({ url }) => url.split("/").at(-1);
const either = (count: number) => (count % 2 === 0 ? here : there);
const outcomes = async (attempts: Promise<unknown>[]) =>
  (await Promise.allSettled(attempts))
    .map((result) => (result.status === "fulfilled" ? "ok" : result.reason.code))
    .sort();

/** Somebody with a session and a token, whose access is checked on the other site. */
async function withAccess(claims) {
  const actor = (await authenticateSession(here.site, claims)).member;
  const ctx = { ...here.site, actor };
  const token = await createToken(ctx, { name: "CI" });
  const access = async () => ({
    session: (await authenticateSession(there.site, claims)) !== null,
    token: (await apiClient(there.url, token.token).send("GET", "/endpoints")).status,
  });
  expect(await access()).toEqual({ session: true, token: 200 });
  return { ...actor, ctx, token, access };
}

async function vendor(name: string) {
  const account = { email: `${name}@example.com`, password, organization: `Lab ${name}` };
  return withAccess(await signUp(here.visitor.ctx, `address of ${name}`, account));
}

test("a suspended user stops at once, and only their tokens return with them", async () => {
  const { userId, email, access } = await vendor("suspended");
  await suspendUser(here.maintainer.ctx, userId, { suspended: true, reason: "Abuse." });
  expect(await access()).toEqual({ session: false, token: 401 });
  await expect(signIn(there.visitor.ctx, "home", { email, password })).rejects.toThrow(/suspended/);
  await suspendUser(here.maintainer.ctx, userId, { suspended: false });
  expect(await access()).toEqual({ session: false, token: 200 });
});

test("nobody acts for a suspended organisation", async () => {
  const { organizationId, access } = await vendor("barred");
  await suspendOrganization(here.maintainer.ctx, organizationId, { suspended: true, reason: "Abuse." });
  expect(await access()).toEqual({ session: false, token: 401 });
});

test("a token is stored hashed, and stops at once when its holder, and nobody else, revokes it", async () => {
  const { ctx, token, access } = await vendor("revoker");
  expect(JSON.stringify(await here.site.db.apiToken.findMany())).not.toContain(token.token);
  const rival = await here.member("vendor", "Rival");
  await expect(revokeToken(rival.ctx, token.id)).rejects.toMatchObject({ code: "not_found" });
  await revokeToken(ctx, token.id);
  expect(await access()).toEqual({ session: true, token: 401 });
});

test("a change of password needs the old one, and ends other sessions", async () => {
  const { ctx, access } = await vendor("changer");
  const change = (current_password) =>
    changePassword(ctx, "home", { current_password, new_password: "another password" });
  await expect(change("a guess")).rejects.toMatchObject({ errors: [{ field: "current_password" }] });
  expect(await authenticateSession(there.site, await change(password))).not.toBeNull();
  expect(await access()).toEqual({ session: false, token: 200 });
});

test("a reset link is a maintainer's to issue, and works once though used twice at once", async () => {
  const { ctx, email, access } = await vendor("forgetful");
  await expect(issueResetLink(ctx, { email })).rejects.toMatchObject({ code: "forbidden" });
  const secret = secretOf(await issueResetLink(here.maintainer.ctx, { email }));
  const uses = [here, there].map((site) =>
    resetPassword(site.visitor.ctx, secret, { password: "a new password" }),
  );
  expect(await outcomes(uses)).toEqual(["not_found", "ok"]);
  expect((await access()).session).toBe(false);
  const tries = [password, "a new password"].map((typed) =>
    signIn(here.visitor.ctx, "home", { email, password: typed }),
  );
  expect(await Promise.allSettled(tries)).toMatchObject([{ status: "rejected" }, { status: "fulfilled" }]);
});

test("an invitation admits one person, who cannot remove the host and loses their token on removal", async () => {
  const host = await vendor("host");
  const secret = secretOf(await createInvitation(host.ctx));
  const join = (name) =>
    signUpInvited(there.visitor.ctx, name, secret, { email: `${name}@example.com`, password });
  const guest = await withAccess(await join("guest"));
  expect(guest.organizationId).toBe(host.organizationId);
  await expect(join("second")).rejects.toMatchObject({ code: "not_found" });
  await expect(removeMember(guest.ctx, host.organizationId, host.userId)).rejects.toMatchObject({
    code: "forbidden",
  });
  await removeMember(host.ctx, host.organizationId, guest.userId);
  expect((await guest.access()).token).toBe(401);
});

test("maintainers manage people by API, and a vendor only their own tokens", async () => {
  const [api, own] = [here.maintainer, await here.member("vendor", "Managed")];
  const [user] = (await api.get("/users?search=managed")).rows;
  const [organization] = (await api.get("/organizations?search=managed")).rows;
  const changes = [
    ["PATCH", `/organizations/${organization.id}`, { trusted: true }],
    ["PUT", `/organizations/${organization.id}/suspension`, { suspended: false }],
    ["PUT", `/users/${user.id}/suspension`, { suspended: false }],
    ["PATCH", `/users/${user.id}`, { role: "vendor" }],
  ];
  for (const [method, path, body] of changes) {
    expect((await own.send(method, path, body)).status).toBe(403);
    expect(await api.send(method, path, body)).toMatchObject({ status: 200, body });
  }
  expect((await own.send("GET", "/users")).status).toBe(403);
  expect((await own.send("GET", `/users/${api.actor.userId}`)).status).toBe(404);
  await own.delete(`/tokens/${(await own.get("/me")).tokens[0].id}`);
  expect((await own.send("GET", "/me")).status).toBe(401);
});

test("the last maintainer cannot be demoted", async () => {
  const demotion = setRole(here.maintainer.ctx, here.maintainer.actor.userId, { role: "vendor" });
  await expect(demotion).rejects.toMatchObject({ code: "conflict" });
});

test("guesses at a password are limited across sites, and do not lock its owner out elsewhere", async () => {
  const { email } = await vendor("guessed");
  const guesses = [0, 1, 2, 3, 4].map((count) =>
    signIn(either(count).visitor.ctx, "stranger", { email, password: "a guess" }),
  );
  expect(await outcomes(guesses)).toEqual(["invalid", "invalid", "invalid", "rate_limited", "rate_limited"]);
  await expect(signIn(there.visitor.ctx, "stranger", { email, password })).rejects.toThrow(
    "Too many attempts",
  );
  expect(await signIn(there.visitor.ctx, "home", { email, password })).toHaveProperty("userId");
});

test("sign-ups are limited across sites, until the window ends", async () => {
  const attempt = (count) =>
    signUp(either(count).visitor.ctx, "one address", {
      email: `many-${count}@example.com`,
      password,
      organization: `Many ${count}`,
    });
  expect(await outcomes([0, 1, 2, 3].map(attempt))).toEqual(["ok", "ok", "rate_limited", "rate_limited"]);
  await here.site.db.rateWindow.updateMany({ data: { endsAt: new Date(0) } });
  expect(await outcomes([attempt(4)])).toEqual(["ok"]);
});

test("submissions are limited across sites, for each organisation", async () => {
  const [busy, quiet] = [await here.member("vendor", "Busy"), await here.member("vendor", "Quiet")];
  const submit = async (count, { token }) =>
    (await apiClient(either(count).url, token).send("POST", "/runs", {})).status;
  const statuses = await Promise.all([0, 1, 2, 3, 4, 5].map((count) => submit(count, busy)));
  expect(statuses.sort()).toEqual([422, 422, 422, 422, 429, 429]);
  expect(await submit(0, quiet)).toBe(422);
});
