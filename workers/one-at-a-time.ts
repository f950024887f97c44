export type OneAtATime = <T>(key: string, work: () => Promise<T>) => Promise<T>;

/** Work under a key starts only when all earlier work under it has ended, however it ended. */
export function oneAtATime(): OneAtATime {
  const latest = new Map<string, Promise<unknown>>();
  return async (key, work) => {
    const result = (latest.get(key) ?? Promise.resolve()).then(work, work);
    latest.set(key, result);
    try {
      return await result;
    } finally {
      if (latest.get(key) === result) latest.delete(key);
    }
  };
}
