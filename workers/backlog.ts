const REST_MS = 5000;

/** A chore that works through what `find` returns. Looking is costly, so it rests when it finds nothing. */
export function backlog<T>(find: () => Promise<T[]>, work: (found: T) => Promise<void>): () => Promise<void> {
  let restsUntil = 0;
  return async () => {
    if (Date.now() < restsUntil) return;
    const batch = await find();
    if (batch.length === 0) restsUntil = Date.now() + REST_MS;
    for (const found of batch) await work(found);
  };
}
