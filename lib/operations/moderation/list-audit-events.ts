import { z } from "zod";
import { containing } from "@/lib/operations/containing";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { fromJson } from "@/lib/platform/database";
import { nameSubjects, subjectSchema } from "./name-subjects";

export const auditQuerySchema = z.object({
  search: z
    .string()
    .trim()
    .max(254)
    .optional()
    .describe("Part of an action, or of the email of whoever took it"),
  subject: z.string().optional().describe("The id of what was acted on"),
  limit: z.coerce.number().int().min(1).max(1000).default(50),
  cursor: z
    .string()
    .regex(/^\d{1,9}$/, "must be a next_cursor from an earlier reply")
    .optional(),
});

const auditEventSchema = z.object({
  id: z.int(),
  at: z.iso.datetime(),
  actor: z.string().nullable().describe("An email; null for the command line and for workers"),
  action: z.string(),
  subject_id: z.string(),
  subject: subjectSchema.nullable(),
  detail: z.record(z.string(), z.unknown()),
});
export type AuditEventView = z.infer<typeof auditEventSchema>;

export const auditListSchema = z.object({
  events: z.array(auditEventSchema),
  next_cursor: z.string().nullable(),
});

/** Newest first. */
export async function listAuditEvents(
  ctx: Context,
  input: unknown,
): Promise<z.infer<typeof auditListSchema>> {
  requireMaintainer(ctx.actor);
  const { search = "", subject, limit, cursor } = parseInput(auditQuerySchema, input);
  const has = containing(search);
  const rows = await ctx.db.auditEvent.findMany({
    where: {
      id: cursor === undefined ? undefined : { lte: Number(cursor) },
      subjectId: subject,
      OR: search ? [{ action: has }, { actor: { email: has } }] : undefined,
    },
    include: { actor: { select: { email: true } } },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const subjects = await nameSubjects(
    ctx.db,
    rows.map(({ subjectId }) => subjectId),
  );
  const events = rows.slice(0, limit).map(({ id, at, actor, action, subjectId, detail }) => ({
    id,
    at: at.toISOString(),
    actor: actor?.email ?? null,
    action,
    subject_id: subjectId,
    subject: subjects.get(subjectId) ?? null,
    detail: fromJson<Record<string, unknown>>(detail),
  }));
  return { events, next_cursor: rows[limit]?.id.toString() ?? null };
}
