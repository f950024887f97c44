import { z } from "zod";

export const reasonSchema = z.string().trim().min(1, "must not be empty").max(2000);

export const requiredReasonSchema = z.strictObject({ reason: reasonSchema });
export const optionalReasonSchema = requiredReasonSchema.partial();
