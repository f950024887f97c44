import type { ServerResponse } from "node:http";

function names(value: unknown): string[] {
  return String(value ?? "")
    .split(",")
    .flatMap((name) => name.trim() || []);
}

/**
 * Next.js overwrites the `Vary` that the proxy sets. Without its `Cookie`, a shared cache would give
 * somebody who is signed in the page that it kept for visitors.
 */
export function keepVary(response: ServerResponse): ServerResponse {
  const setHeader = response.setHeader.bind(response);
  response.setHeader = (name, value) => {
    if (name.toLowerCase() !== "vary") return setHeader(name, value);
    return setHeader(name, [...new Set([...names(response.getHeader(name)), ...names(value)])].join(", "));
  };
  return response;
}
