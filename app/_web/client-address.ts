import { headers } from "next/headers";

/** Who is calling, for rate limits. The web server overwrites this header, so a client cannot choose it. */
export async function clientAddress(): Promise<string> {
  return (await headers()).get("x-argus-client") ?? "unknown";
}
