import { ArgusError } from "@/lib/core/argus-error";
import type { Visibility } from "./benchmarks/visibility";
import type { Actor, Member } from "./context";

export function isMaintainer(actor: Actor): boolean {
  return actor.kind === "operator" || (actor.kind === "member" && actor.role === "maintainer");
}

export function belongsTo(actor: Actor, organizationId: string): boolean {
  return actor.kind === "member" && actor.organizationId === organizationId;
}

export function requireSignedIn(actor: Actor): void {
  if (actor.kind === "visitor")
    throw new ArgusError("unauthenticated", "Sign in, or send a valid API token.");
}

export function requireMember(actor: Actor): Member {
  requireSignedIn(actor);
  if (actor.kind !== "member")
    throw new ArgusError("forbidden", "Only a member of an organisation can do this.");
  return actor;
}

export function requireMaintainer(actor: Actor): void {
  requireSignedIn(actor);
  if (!isMaintainer(actor)) throw new ArgusError("forbidden", "Only a maintainer can do this.");
}

export function requireOperator(actor: Actor): void {
  if (actor.kind !== "operator")
    throw new ArgusError("forbidden", "Only the argusboard command can do this.");
}

/** Whether the actor may know that a split exists. */
export function seesSplit(actor: Actor, split: { visibility: Visibility }): boolean {
  return split.visibility !== "private" || isMaintainer(actor);
}

/** Whether the actor may see a split's problems, figures, answers, verdicts and per-problem scores. */
export function seesContent(actor: Actor, split: { visibility: Visibility }): boolean {
  return split.visibility === "public" || isMaintainer(actor);
}
