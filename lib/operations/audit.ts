import { toJson, type Queryable } from "@/lib/platform/database";
import type { Actor } from "./context";

/** Call it with the transaction that makes the change. `detail` holds no key, prompt or reply. */
export async function audit(
  tx: Queryable,
  actor: Actor,
  action: `${string}.${string}`,
  subjectId: string,
  detail: Record<string, unknown> = {},
): Promise<void> {
  const actorId = actor.kind === "member" ? actor.userId : null;
  await tx.auditEvent.create({ data: { actorId, action, subjectId, detail: toJson(detail) } });
}
