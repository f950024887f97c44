interface Waiter<Input, Output> {
  input: Input;
  resolve(output: Output): void;
  reject(error: unknown): void;
}

const LARGEST_GROUP = 200;

/**
 * Inputs that arrive while a statement is in flight share the next one, and each caller awaits its
 * own result. `flush` returns one output for each input, or nothing, and must be safe to repeat.
 */
export function groupCommit<Input, Output = void>(
  flush: (inputs: Input[]) => Promise<Output[] | void>,
): (input: Input) => Promise<Output> {
  const waiting: Waiter<Input, Output>[] = [];
  let draining = false;

  async function commit(group: Waiter<Input, Output>[]): Promise<void> {
    try {
      const outputs = await flush(group.map(({ input }) => input));
      group.forEach(({ resolve }, at) => resolve(outputs?.[at] as Output));
    } catch (error) {
      // One bad input must not fail the others.
      if (group.length > 1) for (const waiter of group) await commit([waiter]);
      else group[0]?.reject(error);
    }
  }

  async function drain(): Promise<void> {
    while (waiting.length > 0) await commit(waiting.splice(0, LARGEST_GROUP));
    draining = false;
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      if (draining) return;
      draining = true;
      setImmediate(drain);
    });
}
