import { plainAnswer } from "@/lib/core/keyed/plain-answer";

const TOLERANCE = 0.01;
const QUANTITY =
  /^([+-]?(?:\d+\.?\d*|\.\d+))(?:\/(\d+))?(?:e([+-]?\d+)|(?:\\times|\\cdot|[x×·])10\^?\(?([+-]?\d+)\)?)?(.*)$/s;
/** What follows the first number of a list, a ratio, a power, a sum or a chemical name. */
const NO_UNIT = /^[,;:^]-?\d|^-|\+./;

/** What stands after the last equals sign, without spaces, case or a closing full stop. */
function core(result: string): string {
  const plain = plainAnswer(
    result.replace(/\\[dt]?frac\{(\d+)\}\{(\d+)\}/g, "$1/$2").replace(/(?<=\d) ?\* ?(?=10\^)/, "×"),
  ).toLowerCase();
  return (plain.split(/=|≈|\\approx/).at(-1) ?? "")
    .replaceAll("−", "-")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .replace(/^\s*(?:about|approximately|roughly|the|an?) |\s+|\.$/g, "");
}

function quantity(written: string): { value: number; unit: string } | null {
  const [, digits, divisor = "1", exponent, power, rest = ""] =
    QUANTITY.exec(written.replace(/^10\^/, "1x10^")) ?? [];
  const unit = rest.replace(/\\cdot|(?:±|\\pm)[\d.]+|\(.*/g, "");
  if (digits === undefined || NO_UNIT.test(unit)) return null;
  const value = (Number(digits) / Number(divisor)) * 10 ** Number(exponent ?? power ?? 0);
  // "m/s", "m s^-1" and "m·s⁻¹" are alike once only their letters and higher powers are left.
  return { value, unit: unit.replace(/[^\p{L}2-9]/gu, "") };
}

/** Whether two short results agree: quantities within 1% and in one unit, where both give one, or else the same words. */
export function sameResult(stated: string, expected: string): boolean {
  const [a, b] = [core(stated), core(expected)];
  const [x, y] = [quantity(a), quantity(b)];
  if (x === null || y === null) return a === b && a !== "";
  const symbolic = /pi|π|sqrt/.test(x.unit + y.unit);
  const sameUnit = x.unit === y.unit || (!symbolic && (x.unit === "" || y.unit === ""));
  return sameUnit && Math.abs(x.value - y.value) <= TOLERANCE * Math.abs(y.value);
}
