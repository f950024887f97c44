export const HOLD_OUTS = ["strict", "not_strict", "unknown"] as const;
export type HoldOut = (typeof HOLD_OUTS)[number];

/** A contest is a strict hold-out only if it is known to have been held after the model's release. */
export function holdOut(held: string | null, released: Date | null): HoldOut {
  if (held === null || released === null) return "unknown";
  return held > released.toISOString().slice(0, 10) ? "strict" : "not_strict";
}
