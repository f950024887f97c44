import { isIP } from "node:net";

/** Some proxies add the port, and a dual-stack socket gives IPv4 addresses in IPv6's form. */
function bareAddress(text: string): string {
  const trimmed = text.trim();
  const [, bracketed, dotted] = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(trimmed) ?? [];
  return (bracketed ?? dotted ?? trimmed).replace(/^::ffff:(?=\d+\.)/i, "");
}

/**
 * Each proxy appends the address that it heard from, so only the last `trustedProxies` entries of
 * X-Forwarded-For are true: a client can write the rest.
 */
export function clientAddress(
  peer: string,
  forwardedFor: string | undefined,
  trustedProxies: number,
): string {
  const hops = [...(forwardedFor?.split(",") ?? []), peer];
  const address = bareAddress(hops.at(-1 - trustedProxies) ?? peer);
  return isIP(address) ? address : bareAddress(peer);
}
