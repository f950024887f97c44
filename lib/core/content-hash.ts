import { createHash } from "node:crypto";

/** SHA-256 of a JSON value, whatever the order of its keys: Postgres reorders them in jsonb. */
export function contentHash(value: unknown): string {
  const json = JSON.stringify(value, (_key, inner: unknown) =>
    inner !== null && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
  return createHash("sha256").update(json).digest("hex");
}
