import type { EndpointApi } from "@/lib/core/endpoint";
import { urlRefusal } from "./address-guard";
import { WIRES } from "./wire/wires";

const KEY_PARAMETER = /^(key|api[-_]?key|(access[-_]?)?token|subscription[-_]key)$/i;

/** What can be refused at registration, with no I/O. The host's addresses are checked at each connection. */
export function baseUrlFault(url: string, allowHosts: readonly string[]): string | null {
  if (!/^[a-z][a-z\d+.-]*:\/\//i.test(url.trim()) || !URL.canParse(url.trim())) {
    return "Give a full URL, such as https://api.example.com/v1.";
  }
  const parsed = new URL(url.trim());
  if ([...parsed.searchParams.keys()].some((name) => KEY_PARAMETER.test(name))) {
    return "The URL must not hold a key, since it is stored unencrypted. Give it as the key or as a header.";
  }
  return urlRefusal(parsed, allowHosts);
}

/** Drops a trailing slash and a pasted route such as `/chat/completions`. Keeps the query, which Azure needs. */
export function normalizeBaseUrl(url: string, api: EndpointApi): string {
  if (!URL.canParse(url.trim())) return url.trim();
  const parsed = new URL(url.trim());
  const pasted = api === "retriever" ? /\/retrieve$/ : WIRES[api].pastedRoute;
  const path = parsed.pathname.replace(/\/+$/, "").replace(pasted, "").replace(/\/+$/, "");
  return `${parsed.protocol}//${parsed.host}${path}${parsed.search}`;
}

export function routeUrl(baseUrl: string, api: EndpointApi, model: string): string {
  const [base = "", ...baseQuery] = normalizeBaseUrl(baseUrl, api).split("?");
  const [path = "", routeQuery] = (api === "retriever" ? "/retrieve" : WIRES[api].route(model)).split("?");
  const query = new Set([...baseQuery.join("?").split("&"), routeQuery].filter(Boolean));
  return `${base}${path}${query.size > 0 ? "?" : ""}${[...query].join("&")}`;
}
