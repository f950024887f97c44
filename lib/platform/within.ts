/** Whether `work` finished in time. It is not cancelled. */
export async function within(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>((resolve) => (timer = setTimeout(resolve, milliseconds, false)));
  return Promise.race([work.then(() => true), late]).finally(() => clearTimeout(timer));
}
