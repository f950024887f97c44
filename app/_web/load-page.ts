import { headers } from "next/headers";
import { notFound, redirect, unstable_rethrow } from "next/navigation";
import { isArgusError } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { concealError } from "./conceal-error";
import { PATH_HEADER } from "./conventions";
import { pageContext } from "./page-context";
import { signInPath } from "./return-path";

/**
 * Runs a page's operations as whoever is asking. A visitor who must sign in is sent to do so and brought
 * back; what the caller may not see, and an address that makes no sense, are not found.
 */
export async function loadPage<T>(operation: (ctx: Context) => T | Promise<T>): Promise<T> {
  const ctx = await pageContext();
  try {
    return await operation(ctx);
  } catch (error) {
    unstable_rethrow(error);
    if (isArgusError(error)) {
      if (error.code === "unauthenticated") redirect(signInPath((await headers()).get(PATH_HEADER)));
      if (["not_found", "forbidden", "invalid"].includes(error.code)) notFound();
    }
    throw concealError(error);
  }
}
