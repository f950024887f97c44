import { healthAfter, isOutage } from "@/lib/core/engine/back-off";
import { pauseForFault, type PauseReason } from "@/lib/core/engine/pause-reason";
import { afterAnotherFault, stopsTheRun, waitMs, type Tries } from "@/lib/core/engine/retry-policy";
import type { Party, Role } from "@/lib/core/engine/task";
import type { Fault } from "@/lib/core/fault";
import type { Site } from "@/lib/operations/context";
import type { Queryable } from "@/lib/platform/database";
import type { Prisma, TokenCapName } from "@/lib/platform/generated/client";

export interface CountedCall {
  endpointId: string;
  role: Role | "generator";
  /** As this call sent it. */
  tokenCapName: TokenCapName;
  fault: Fault;
  startedAt: number;
}

export type TaskSetback = Tries &
  Pick<Fault, "kind" | "message" | "detail"> & { party: Party; complaint: string | null };

/** Where a run, or a batch, keeps one task's faults. */
export interface FaultLedger {
  /** Ids, for the log. */
  names: Record<string, string>;
  read(tx: Queryable): Promise<(Tries & { complaint: string | null }) | null>;
  /** Whether the work has been resumed since the call began, so that the fault says nothing about it now. */
  resumed(tx: Queryable): Promise<boolean>;
  write(tx: Queryable, setback: TaskSetback): Promise<unknown>;
  pause(reason: PauseReason): Promise<void>;
}

/** Derived from what this call sent, so that calls that failed together do not undo each other's change. */
function lessonOf({ fault, tokenCapName }: CountedCall): Prisma.EndpointUpdateInput {
  if (fault.kind === "json_mode_rejected") return { jsonMode: false };
  if (fault.kind !== "token_cap_name") return {};
  return { tokenCapName: tokenCapName === "max_tokens" ? "max_completion_tokens" : "max_tokens" };
}

/** Counts a fault against its task and its endpoint, and pauses the work if need be. Returns when to try again, if at all. */
export async function countFault(site: Site, call: CountedCall, ledger: FaultLedger): Promise<number | null> {
  const { endpointId, fault, startedAt } = call;
  const party = fault.kind === "internal" ? "platform" : call.role;
  const { retryBaseMs } = site.settings;
  const endedAt = Date.now();

  const { tries, health } = await site.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "Endpoint" WHERE id = ${endpointId} FOR NO KEY UPDATE`;
    const endpoint = await tx.endpoint.findUniqueOrThrow({ where: { id: endpointId } });
    if (await ledger.resumed(tx)) return { tries: null, health: endpoint };
    const before = await ledger.read(tx);
    const tries = afterAnotherFault(before, fault.kind);
    const health = healthAfter(
      endpoint,
      { fault, firstForTask: before === null, startedAt, endedAt },
      retryBaseMs,
    );

    const { kind, message, detail } = fault;
    const complaint = kind === "invalid_verdict" ? detail : (before?.complaint ?? null);
    await ledger.write(tx, { party, kind, message, detail, complaint, ...tries });
    await tx.endpoint.update({
      where: { id: endpointId },
      data: { ...health, ...lessonOf(call) },
      select: { id: true },
    });
    return { tries, health };
  });
  if (tries === null) return endedAt;
  site.log.info(
    { ...ledger.names, party, fault: fault.kind, status: fault.status, tries: tries.tries },
    "call failed",
  );

  if (stopsTheRun(fault.kind) || isOutage(health, tries.givenUp)) {
    await ledger.pause(pauseForFault(party, fault));
    return null;
  }
  if (tries.givenUp) return null;
  if (fault.kind === "invalid_verdict") return endedAt;
  // After the endpoint's hold and a wait of its own, so that other tasks go first. The jitter spreads a crowd.
  const wait = waitMs(tries.tries, retryBaseMs) * (1 + Math.random() / 4);
  return Math.max(endedAt, health.heldUntil?.getTime() ?? 0) + Math.round(wait);
}
