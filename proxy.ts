import { NextResponse, type NextRequest } from "next/server";
import { contentSecurityPolicy } from "@/app/_web/content-security-policy";
import { MAX_FORM_BYTES, PATH_HEADER, SESSION_COOKIE } from "@/app/_web/conventions";

/** Pages that are the same for every visitor, and that a shared cache may keep for a moment. */
const SHARED_PAGES = /^\/($|method$|benchmarks(\/|$))/;

export function proxy(request: NextRequest): NextResponse {
  if (Number(request.headers.get("content-length")) > MAX_FORM_BYTES) {
    return new NextResponse("This form is over the limit of 1 MB.", {
      status: 413,
      headers: { "content-type": "text/plain" },
    });
  }
  const url = new URL(request.url);
  url.searchParams.delete("_rsc");
  const { pathname, search } = url;
  const policy = contentSecurityPolicy(btoa(crypto.randomUUID()));
  const headers = new Headers(request.headers);
  // Next.js takes the nonce for its own scripts from this request header.
  headers.set("content-security-policy", policy);
  headers.set(PATH_HEADER, pathname + search);

  const response = NextResponse.next({ request: { headers } });
  response.headers.set("content-security-policy", policy);
  if (/^https:/i.test(process.env.ARGUS_PUBLIC_URL ?? "")) {
    response.headers.set("strict-transport-security", "max-age=31536000");
  }
  const signedIn = request.headers.get("cookie")?.includes(SESSION_COOKIE);
  if (!signedIn && ["GET", "HEAD"].includes(request.method) && SHARED_PAGES.test(pathname)) {
    response.headers.set("cache-control", "public, max-age=0, s-maxage=10");
    response.headers.append("vary", "Cookie");
  }
  return response;
}

/** Never /api: Next.js silently cuts a body at 10 MB on every route that the proxy matches. */
export const config = { matcher: "/((?!api/|_next/static/|icon\\.svg$).*)" };
