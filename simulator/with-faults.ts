import { createHash } from "node:crypto";
import { required } from "@/lib/core/required";
import { type Player, QUIRKS, type SimFault, type SimRequest } from "./player";

/** Each is mended by asking again, and none makes the caller wait for a deadline. */
const RECOVERABLE: SimFault[] = [
  { fault: "rate_limited", retryAfterSeconds: 0 },
  { fault: "rate_limited", retryAfterSeconds: 0, retryAfterAsDate: true },
  { fault: "token_rate_limited", via: "body" },
  { fault: "overloaded", via: "stream" },
  { fault: "server_error" },
  { fault: "server_error", via: "body" },
  { fault: "server_error", via: "stream" },
  { fault: "http", status: 502, body: "<html><h1>502 Bad Gateway</h1></html>" },
  { fault: "cut_stream" },
  { fault: "reset_stream" },
  { fault: "corrupt_frame" },
  { fault: "reset" },
];

/** The most faults in a row for one request. */
const MAX_IN_A_ROW = 2;

export interface FaultMix {
  seed: number | string;
  /** The share of calls that fail. The same share of the others gets a quirk. */
  rate: number;
}

export interface Injected {
  calls: number;
  faults: number;
  quirks: number;
}

/** A judge's prompt holds a random token, which would give each attempt and each run a different draw. */
function fingerprint({ model, system, messages }: SimRequest): string {
  const text = JSON.stringify([model, system, messages.map(({ role, text }) => [role, text])]);
  const token = /Verdict token: (\w+)/.exec(text)?.[1];
  const hash = createHash("sha1").update(token ? text.replaceAll(token, "") : text);
  for (const image of messages.flatMap(({ images }) => images)) hash.update(image);
  return hash.digest("base64");
}

/** What happens to a call depends only on the seed, its content and its attempt, never on the order of calls. */
export function withFaults(player: Player, { seed, rate }: FaultMix): Player & { injected: Injected } {
  const injected: Injected = { calls: 0, faults: 0, quirks: 0 };
  const histories = new Map<string, { attempts: number; inARow: number }>();

  const faulty: Player = async (request) => {
    const key = fingerprint(request);
    const history = histories.get(key) ?? { attempts: 0, inARow: 0 };
    histories.set(key, history);
    injected.calls += 1;
    const draws = createHash("sha1")
      .update(`${seed} ${key} ${history.attempts++}`)
      .digest();
    const happens = (draw: number): boolean => draws.readUInt32BE(4 * draw) / 2 ** 32 < rate;
    const pick = <T>(choices: readonly T[]): T =>
      required(choices[draws.readUInt32BE(8) % choices.length], "a choice");

    if (happens(0) && history.inARow < MAX_IN_A_ROW) {
      history.inARow += 1;
      injected.faults += 1;
      return pick(RECOVERABLE);
    }
    history.inARow = 0;
    const reply = await player(request);
    const answer = typeof reply === "string" ? { text: reply } : reply;
    if (!happens(1) || "fault" in answer || answer.quirk !== undefined) return reply;
    injected.quirks += 1;
    return { ...answer, quirk: pick(QUIRKS) };
  };
  return Object.assign(faulty, { injected });
}
