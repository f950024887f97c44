import type { NextRequest } from "next/server";
import { handlers } from "@/app/_web/auth";

const MAX_BODY_BYTES = 16 * 1024;

export const { GET } = handlers;

/** next-auth reads a body whole, so its length must be declared and small. */
export function POST(request: NextRequest): Promise<Response> | Response {
  if (request.headers.has("transfer-encoding"))
    return new Response("Send a Content-Length.", { status: 411 });
  if (Number(request.headers.get("content-length")) > MAX_BODY_BYTES) {
    return new Response("The body is over the limit of 16 kB.", { status: 413 });
  }
  return handlers.POST(request);
}
