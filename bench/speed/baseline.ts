import { Agent } from "undici";
import { ANSWER_LENGTH, CONCURRENCY, filler, type Turn } from "./standard-job";

export interface Latency {
  model: number;
  judge: number;
}

type Send = (role: keyof Latency, turn: Turn, done: () => void) => void;

/** Makes each call as soon as its input and a slot are there, longest conversation first. */
function schedule(first: Turn[], send: Send, finished: () => void): void {
  const waiting = { model: [...first], judge: [] as Turn[] };
  const busy = { model: 0, judge: 0 };
  function fill(): void {
    waiting.model.sort((a, b) => a.height - b.height);
    for (const role of ["model", "judge"] as const) {
      while (busy[role] < CONCURRENCY && waiting[role].length > 0) {
        const turn = waiting[role].pop();
        busy[role]++;
        send(role, turn, () => {
          busy[role]--;
          if (role === "model") {
            waiting.model.push(...turn.next);
            waiting.judge.push(...Array(turn.verdicts).fill(turn));
          }
          fill();
        });
      }
    }
    if (busy.model + busy.judge === 0) finished();
  }
  fill();
}

/** The seconds that the calls alone need, on a clock where nothing else takes time. */
export function limitOf(first: Turn[], latency: Latency): { seconds: number; calls: number } {
  const events: { at: number; done: () => void }[] = [];
  let [now, calls] = [0, 0];
  const send: Send = (role, _turn, done) => {
    calls++;
    const at = now + latency[role];
    events.splice(events.findLastIndex((event) => event.at <= at) + 1, 0, { at, done });
  };
  schedule(first, send, () => undefined);
  for (let event = events.shift(); event; event = events.shift()) {
    now = event.at;
    event.done();
  }
  return { seconds: now / 1000, calls };
}

/** The same calls, of about the same size, from a client that parses and saves nothing. */
export async function bareClientSeconds(first: Turn[], origin: string, latency: Latency): Promise<number> {
  const agent = new Agent();
  const question = { role: "user", content: filler("Subquestion P0-0:\n", 600) };
  const answer = { role: "assistant", content: filler("", ANSWER_LENGTH) };
  const fenced = `Full mark: 4. Rubric lines: 2.\nSubquestion: P0-0\nVerdict token: 0\nBEGIN ANSWER 0\n${answer.content}\nEND ANSWER 0`;
  const started = performance.now();
  await new Promise<void>((resolve, reject) => {
    const send: Send = (role, { depth }, done) => {
      const messages =
        role === "model"
          ? [...Array(depth).fill([question, answer]).flat(), question]
          : [{ role: "user", content: `${filler("", 5000 + 2600 * depth)}\n${fenced}` }];
      const body = JSON.stringify({ model: `${role}-${latency[role]}`, stream: true, messages });
      agent
        .request({ origin, path: "/v1/chat/completions", method: "POST", body })
        .then(async (reply) => {
          const text = await reply.body.text();
          if (reply.statusCode !== 200) throw new Error(`The simulator refused the bare client: ${text}`);
        })
        .then(done, reject);
    };
    schedule(first, send, resolve);
  });
  await agent.close();
  return (performance.now() - started) / 1000;
}
