import type { GuardedClient } from "@/lib/models/guarded-client";
import type { Platform } from "@/lib/platform/platform";

/** What one process shares between all its operations. */
export interface Site extends Platform {
  outbound: GuardedClient;
}

export interface Member {
  kind: "member";
  userId: string;
  email: string;
  role: "vendor" | "maintainer";
  /** The organisation that the member is acting for. */
  organizationId: string;
}

/** The operator is whoever holds the site's settings: the command line and the workers. */
export type Actor = { kind: "visitor" } | Member | { kind: "operator" };

export const VISITOR: Actor = { kind: "visitor" };
export const OPERATOR: Actor = { kind: "operator" };

/** The first argument of every operation. */
export interface Context extends Site {
  actor: Actor;
}
