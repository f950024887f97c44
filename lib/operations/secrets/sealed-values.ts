import type { Queryable } from "@/lib/platform/database";

export interface SealedValue {
  /** Says which it is, to an operator. */
  label: string;
  owner: string;
  sealed: string;
  /** Writes nothing if somebody has changed the value since it was read. */
  replace(tx: Queryable, sealed: string): Promise<{ count: number }>;
}

const CREDENTIAL_COLUMNS = [
  ["sealedKey", "key"],
  ["sealedHeaders", "headers"],
] as const;

async function credentials(db: Queryable): Promise<SealedValue[]> {
  const rows = await db.endpointCredential.findMany();
  return rows.flatMap(({ endpointId, baseUrl, ...row }) =>
    CREDENTIAL_COLUMNS.flatMap(([column, noun]): SealedValue[] => {
      const sealed = row[column];
      if (sealed === null) return [];
      const where = { endpointId, baseUrl, [column]: sealed };
      const replace: SealedValue["replace"] = (tx, next) =>
        tx.endpointCredential.updateMany({ where, data: { [column]: next } });
      return [{ label: `the ${noun} of endpoint ${endpointId}`, owner: endpointId, sealed, replace }];
    }),
  );
}

async function webhookSecrets(db: Queryable): Promise<SealedValue[]> {
  return (await db.webhook.findMany()).map(({ id, sealedSecret }) => ({
    label: `the secret of webhook ${id}`,
    owner: id,
    sealed: sealedSecret,
    replace: (tx, next) =>
      tx.webhook.updateMany({ where: { id, sealedSecret }, data: { sealedSecret: next } }),
  }));
}

/** Every column that holds what `Secrets.seal` gave. A test fails when one named `sealed…` is left out. */
export async function sealedValues(db: Queryable): Promise<SealedValue[]> {
  return [...(await credentials(db)), ...(await webhookSecrets(db))];
}
