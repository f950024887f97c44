import { ArgusError } from "@/lib/core/argus-error";
import type { Site } from "@/lib/operations/context";
import type { Queryable } from "@/lib/platform/database";
import type { Prisma } from "@/lib/platform/generated/client";

/** False for a user whom the `token` command made, until they follow a reset link. */
export const CAN_SIGN_IN = {
  OR: [{ passwordHash: { not: null } }, { identities: { some: {} } }],
} satisfies Prisma.UserWhereInput;

const ACTIVE_MAINTAINER = {
  role: "maintainer",
  suspendedAt: null,
  memberships: { some: { organization: { suspendedAt: null } } },
} satisfies Prisma.UserWhereInput;

export async function maintainerCanSignIn(tx: Queryable): Promise<boolean> {
  return (await tx.user.count({ where: { ...ACTIVE_MAINTAINER, ...CAN_SIGN_IN } })) > 0;
}

/** 2 when a maintainer can sign in, 1 when maintainers have only tokens, 0 when there is none. */
async function maintainerCover(tx: Queryable): Promise<number> {
  if (await maintainerCanSignIn(tx)) return 2;
  return Math.min(1, await tx.user.count({ where: ACTIVE_MAINTAINER }));
}

/**
 * The transaction for every change to users, organisations and memberships. Such changes are rare, so
 * they run one at a time: what one has checked stays true until it commits, and none may leave the site
 * without a maintainer.
 */
export function changePeople<T>(site: Site, change: (tx: Queryable) => Promise<T>): Promise<T> {
  return site.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('argusboard.people'))`;
    const before = await maintainerCover(tx);
    const result = await change(tx);
    if ((await maintainerCover(tx)) < before) {
      throw new ArgusError(
        "conflict",
        "That would leave no maintainer who can sign in. Make somebody else a maintainer first.",
      );
    }
    return result;
  });
}
