import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";

/** Longer than a preflight may take. */
const REPLY_MS = 120_000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const problemSchema = z.object({ detail: z.string() });

export interface RemoteSite {
  url: string;
  /** Fails with `unavailable` where trying again may help, and with `rate_limited` on a 429. */
  call<Reply>(method: "GET" | "POST", path: string, body?: object): Promise<Reply>;
}

/** A site's words may be a vendor's or a server's, and must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

function refusal(url: string, { status }: Response, body: unknown): ArgusError {
  const detail = problemSchema.safeParse(body).data?.detail;
  const redirected = status >= 300 && status < 400;
  const unexplained = redirected
    ? `${url} redirects, and the token is not sent on. Give the address that it redirects to.`
    : `${url} did not answer as an Argusboard site does (HTTP ${status}).`;
  const refused = status === 429 ? "rate_limited" : "invalid";
  return new ArgusError(status >= 500 ? "unavailable" : refused, printable(detail ?? unexplained));
}

export function remoteSite(address: string | undefined, token: string | undefined): RemoteSite {
  if (!address || !/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new ArgusError(
      "invalid",
      "Give the site with --site or ARGUS_SITE, such as https://board.example.org.",
    );
  }
  const { origin, pathname, protocol, hostname } = new URL(address);
  const url = origin + pathname.replace(/(\/api\/v1)?\/*$/, "");
  if (!token || !/^[\x21-\x7e]+$/.test(token)) {
    throw new ArgusError("invalid", `Set ARGUS_TOKEN to an API token from ${url}/account/tokens.`);
  }
  if (protocol === "http:" && !LOOPBACK.test(hostname))
    console.error("Warning: plain HTTP exposes the token.");

  async function call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    let response: Response;
    let text: string;
    try {
      response = await fetch(`${url}/api/v1${path}`, {
        method,
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        body: body && JSON.stringify(body),
        redirect: "manual",
        signal: AbortSignal.timeout(REPLY_MS),
      });
      text = await response.text();
    } catch (error) {
      const { name, cause } = error as { name: string; cause?: { code?: string } };
      throw new ArgusError("unavailable", `${url} could not be reached (${cause?.code ?? name}).`);
    }
    const reply: unknown = await new Response(text).json().catch(() => undefined);
    if (!response.ok || reply === undefined) throw refusal(url, response, reply);
    return reply as Reply;
  }
  return { url, call };
}
