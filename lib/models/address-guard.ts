import type { LookupAddress } from "node:dns";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { CallFault } from "./call-fault";

/** Stands for the built-in simulator, whose port changes from one start to the next. */
export const SIMULATOR_ORIGIN = "http://simulator.invalid";

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

const GLOBAL_UNICAST_V6 = ipaddr.parseCIDR("2000::/3");
/** Azure's platform address lies in public space, but is reachable only from inside a virtual machine. */
const AZURE_PLATFORM_ADDRESS = "168.63.129.16";
const ALLOW_ADVICE = "or ask a maintainer to add the host to ARGUS_ALLOW_HOSTS.";

export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 0 || !ipaddr.isValid(address)) return false;
  // `process` unwraps IPv4 mapped into IPv6.
  const parsed = ipaddr.process(address);
  if (parsed.kind() === "ipv6" && !parsed.match(GLOBAL_UNICAST_V6)) return false;
  return parsed.range() === "unicast" && parsed.toString() !== AZURE_PLATFORM_ADDRESS;
}

/** An entry is `host`, for any port, or `host:port`. */
export function isAllowedHost(url: URL, allowHosts: readonly string[]): boolean {
  const port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
  return allowHosts.some((entry) => {
    const [, host, entryPort] = /^(.*?)(?::(\d+))?$/.exec(entry) ?? [];
    if (!URL.canParse(`http://${host}`) || new URL(`http://${host}`).hostname !== url.hostname) return false;
    return entryPort === undefined || Number(entryPort) === port;
  });
}

/** Why a URL may not be dialled, as far as can be told without resolving its host. */
export function urlRefusal(url: URL, allowHosts: readonly string[]): string | null {
  if (url.protocol !== "https:" && url.protocol !== "http:") return "The URL must start with https://.";
  if (url.username !== "" || url.password !== "") {
    return "The URL must not hold a user name or password. Give them as the key or as a header.";
  }
  const host = url.hostname.replace(/^\[|\]$|\.+$/g, "");
  if (host === new URL(SIMULATOR_ORIGIN).hostname)
    return "This address is reserved for the built-in simulator.";
  if (isAllowedHost(url, allowHosts)) return null;
  if (isIP(host) === 0 ? /(^|\.)localhost$/.test(host) : !isPublicAddress(host)) {
    return `${url.host} is not a public address. Use a public HTTPS address, ${ALLOW_ADVICE}`;
  }
  if (url.protocol === "http:") return `Plain HTTP would expose the key. Use https://, ${ALLOW_ADVICE}`;
  return null;
}

/** Every answer must be public, since the socket may try any of them. The refusal names none. */
export async function resolvePublic(hostname: string, resolve: Resolver): Promise<LookupAddress[]> {
  const answers = await resolve(hostname);
  if (answers.length === 0) throw new CallFault("unreachable", "The host name could not be resolved.");
  if (answers.every(({ address }) => isPublicAddress(address))) return answers;
  throw new CallFault(
    "address_refused",
    `${hostname} resolves to an address that is not public. Use a public HTTPS address, ${ALLOW_ADVICE}`,
  );
}
