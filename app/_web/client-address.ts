import ipaddr from "ipaddr.js";
import { headers } from "next/headers";

/**
 * Who is calling, for rate limits. The web server overwrites this header, so a client cannot choose it.
 * One IPv6 subscriber holds a whole /64, which therefore counts as one address.
 */
export async function clientAddress(): Promise<string> {
  const given = (await headers()).get("x-argus-client") ?? "unknown";
  if (!ipaddr.isValid(given)) return given;
  const address = ipaddr.process(given);
  return address instanceof ipaddr.IPv6
    ? address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(":")
    : address.toString();
}
