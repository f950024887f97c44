const OVERFLOW =
  /context_length_exceeded|exceed_context_size|maximum (context|prompt|model) length|prompt is too long|input is too long|(exceeds?|longer than|larger than|greater than) (the |this )?(model's |available |maximum )*context[ _](length|window|size|limit)|input token count.{0,30}exceeds/i;

const NAMES_CAP =
  /max_?(new_|completion_|output_?)?tokens|(in|for) the (completion|output)|(output|completion) tokens/i;

const LIMIT = /context (?:length|window|size) (?:is|of) (?:only )?(\d+)|\d+ \+ \d+ > (\d+)/i;
const INPUT =
  /(\d+) (?:tokens )?(?:in (?:the|your) (?:messages|prompt)|from the input|input tokens)|(\d+) \+ \d+ > \d+/i;
const TOTAL = /requested (?:about |a total of )?(\d+) tokens/i;

function numberIn(words: string, pattern: RegExp): number {
  const match = pattern.exec(words);
  return Number(match?.[1] ?? match?.[2]);
}

/**
 * Who is to blame for a full context. Many servers reserve the output cap, and say "context length" when the
 * prompt would fit under a lower one. That is a setting to mend, so the prompt is blamed only if it is too long alone.
 */
export function contextOverflow(message: string, cap: number): "prompt" | "cap" | null {
  if (!OVERFLOW.test(message)) return null;
  const words = message.replace(/(?<=\d),(?=\d{3})/g, "");
  if (!NAMES_CAP.test(words) && !TOTAL.test(words)) return "prompt";
  const input = numberIn(words, INPUT) || numberIn(words, TOTAL) - cap;
  return input >= numberIn(words, LIMIT) ? "prompt" : "cap";
}
