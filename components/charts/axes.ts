import { scaleLinear, scaleLog, scaleUtc } from "d3-scale";

export interface Axis {
  /** From 0 to 100 along the axis. */
  place(value: number): number;
  ticks: { value: number; label: string }[];
  title: string;
}

const MOST_TICKS = 6;
const DAY_MS = 86_400_000;

function thinned<T>(ticks: T[]): T[] {
  return ticks.filter((_, at) => at % Math.ceil(ticks.length / MOST_TICKS) === 0);
}

/** Logarithmic where costs span a factor of ten and none is free. */
export function costAxis(costs: number[]): Axis {
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  const logarithmic = least > 0 && most / least >= 10;
  const scale = logarithmic
    ? scaleLog([least / 1.4, most * 1.4], [0, 100])
    : scaleLinear([0, most * 1.1 || 1], [0, 100]);
  const leading = most / least > 300 ? /^1e/ : /^[13]e/;
  const ticks = logarithmic
    ? scale.ticks(20).filter((value) => leading.test(value.toExponential(0)))
    : scale.ticks(4);
  return {
    place: scale,
    ticks: thinned(ticks).map((value) => ({
      value,
      label: `$${value.toLocaleString("en-GB", { maximumSignificantDigits: 3 })}`,
    })),
    title: logarithmic ? "US dollars, log scale" : "US dollars",
  };
}

export function dateAxis(times: number[]): Axis {
  const [first, last] = [Math.min(...times), Math.max(...times)];
  // Wide enough that ticks are never closer than a month.
  const margin = Math.max((last - first) * 0.06, (130 * DAY_MS - (last - first)) / 2);
  const scale = scaleUtc([first - margin, last + margin], [0, 100]);
  const label = scale.tickFormat(4, "%b %Y");
  const ticks = scale.ticks(4);
  return {
    place: scale,
    ticks: ticks
      .filter((_, at) => ticks.length <= 4 || at % 2 === 0)
      .map((date) => ({ value: date.getTime(), label: label(date) })),
    title: "Release date",
  };
}

export function scoreAxis(scores: number[]): Axis {
  const domain = [Math.max(0, Math.min(...scores) - 2), Math.min(100, Math.max(...scores) + 2)];
  const scale = scaleLinear(domain, [0, 100]).nice(5);
  return {
    place: scale,
    ticks: scale.ticks(5).map((value) => ({ value, label: String(value) })),
    title: "Score",
  };
}
