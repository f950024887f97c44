import { createRequire } from "node:module";
import type { Caller, rowsOf } from "./callers";
import type { World } from "./open-world";
import { fill, type Things } from "./seed-world";

const { encodeReply } = createRequire(import.meta.url)(
  "next/dist/compiled/react-server-dom-webpack/client.edge",
);

type Row = ReturnType<typeof rowsOf>[number];

/** "allowed" is past the permission check, though the request may then fail on a field or a state. */
export interface Outcome {
  verdict: "allowed" | "refused" | "broken";
  detail: string;
}

/** A form's failure has no status. These are the words of 401, 403 and 404. */
const REFUSAL = /^(You are signed out|Only (a maintainer|a member|the run's owner)|No such )/;

export async function tryRoute(world: World, things: Things, caller: Caller, row: Row): Promise<Outcome> {
  const text = typeof row.body === "string";
  const response = await world.send(caller, await fill(row.target, things), {
    method: row.verb,
    headers: { "content-type": text ? "text/csv" : "application/json" },
    body: row.body && (text ? (row.body as string) : await fill(JSON.stringify(row.body), things)),
  });
  const { status, headers } = response;
  const reply = await response.text();
  const detail = `${status} ${headers.get("content-type")?.includes("problem") ? reply : (headers.get("location") ?? "")}`;
  const refused =
    // This is how next-auth refuses a wrong CSRF token.
    (status === 400 && row.target.startsWith("/api/auth/")) ||
    [401, 403, 404].includes(status) ||
    headers.get("location")?.includes("/sign-in");
  if (refused) return { verdict: "refused", detail };
  return { verdict: status < 400 || [409, 422].includes(status) ? "allowed" : "broken", detail };
}

export async function tryAction(
  world: World,
  things: Things,
  caller: Caller,
  row: Row,
  action: { id: string; page: string },
): Promise<Outcome> {
  const form = new FormData();
  for (const [name, value] of Object.entries(row.body)) {
    if (name === "file") form.set(name, new File([value], "upload.csv"));
    else form.set(name, await fill(String(value), things));
  }
  const response = await world.send(caller, action.page, {
    method: "POST",
    headers: { "next-action": action.id, accept: "text/x-component" },
    body: await encodeReply([null, form]),
  });
  const reply = await response.text();
  const result = /^\w+:(\{"status":"(?:done|failed)".*)$/m.exec(reply)?.[1];
  if (result === undefined) {
    const redirect = response.headers.get("x-action-redirect");
    return { verdict: redirect ? "allowed" : "broken", detail: `${response.status} ${redirect}` };
  }
  const { status, message } = JSON.parse(result);
  if (status === "done") return { verdict: "allowed", detail: "done" };
  if (REFUSAL.test(message)) return { verdict: "refused", detail: message };
  return { verdict: message.startsWith("Something went wrong") ? "broken" : "allowed", detail: message };
}
