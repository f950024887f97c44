import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { verifyPassword } from "@/lib/platform/passwords";
import { limitGuesses } from "./attempt-limits";
import type { SessionClaims } from "./authenticate-session";
import { emailField } from "./fields";
import { openSession } from "./open-session";

const signInSchema = z.strictObject({
  email: emailField,
  password: z.string().min(1, "is required").max(1024, "is too long"),
});

export async function signIn(ctx: Context, address: string, input: unknown): Promise<SessionClaims> {
  const { email, password } = parseInput(signInSchema, input);
  const forgive = await limitGuesses(ctx, address, email);
  const user = await ctx.db.user.findUnique({ where: { email } });
  const matches = await verifyPassword(password, user?.passwordHash ?? null);
  if (user === null || !matches) throw new ArgusError("invalid", "The email or the password is wrong.");
  await forgive();
  return openSession(ctx, user);
}
