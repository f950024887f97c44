/** Each piece of work starts only when all earlier ones have ended, however they ended. */
export function oneAtATime(): (work: () => Promise<void>) => Promise<void> {
  let latest = Promise.resolve();
  return (work) => (latest = latest.then(work, work));
}
