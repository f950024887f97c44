import { ArgusError } from "@/lib/core/argus-error";
import type { Actor } from "@/lib/operations/context";

export function requireOperator(actor: Actor): void {
  if (actor.kind !== "operator")
    throw new ArgusError("forbidden", "Only the argusboard command can do this.");
}
