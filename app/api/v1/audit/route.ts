import { defineRoute } from "@/app/api/_api/define-route";
import {
  auditListSchema,
  auditQuerySchema,
  listAuditEvents,
} from "@/lib/operations/moderation/list-audit-events";

export const GET = defineRoute(
  { summary: "Read the audit log, newest first", query: auditQuerySchema, reply: auditListSchema },
  (ctx, { input }) => listAuditEvents(ctx, input),
);
