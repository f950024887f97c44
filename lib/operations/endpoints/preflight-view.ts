import { z } from "zod";

export const preflightSchema = z.object({
  ok: z.boolean().describe("False only where the endpoint cannot be reached or refuses the key"),
  checks: z.array(
    z.object({
      name: z.enum(["reachability", "key", "token_cap", "second_turn", "vision", "ranking"]),
      result: z.enum(["pass", "warn", "fail", "skipped"]),
      message: z.string(),
      advice: z.string().nullable(),
    }),
  ),
  simulated: z.boolean(),
  checked_at: z.iso.datetime(),
});
export type Preflight = z.infer<typeof preflightSchema>;

/** Why a submission stops here, or null if it goes on. */
export function preflightFailure({ ok, checks }: Preflight): string | null {
  const failed = checks.find(({ result }) => result === "fail");
  if (ok || !failed) return null;
  return ["Preflight failed, so nothing was submitted.", failed.message, failed.advice]
    .filter(Boolean)
    .join(" ");
}
