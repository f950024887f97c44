import { ACCENT, INK, disc, label, line, svg, type Point } from "./svg";

export interface Axis {
  title: string;
  range: readonly [from: number, to: number];
  ticks: number[];
  decimals?: number;
}

export interface Plot {
  x: Axis;
  y: Axis;
  curve?: (x: number) => number;
  /** The part of the x axis that the curve covers, if not all of it. */
  domain?: readonly [from: number, to: number];
  dots?: Point[];
  sticks?: Point[];
  notes?: [x: number, y: number, text: string][];
}

const [LEFT, RIGHT, TOP, BOTTOM] = [75, 655, 20, 320];
const SAMPLES = 4000;

function scale({ range: [from, to] }: Axis, start: number, end: number): (value: number) => number {
  return (value) => start + ((value - from) / (to - from)) * (end - start);
}

function tickText(axis: Axis, tick: number): string {
  return tick.toFixed(axis.decimals ?? 0).replace("-", "−");
}

export function plot({ x, y, curve, domain = x.range, dots = [], sticks = [], notes = [] }: Plot): string {
  const [px, py] = [scale(x, LEFT, RIGHT), scale(y, BOTTOM, TOP)];
  const xs = Array.from(
    { length: SAMPLES + 1 },
    (_, i) => domain[0] + ((domain[1] - domain[0]) * i) / SAMPLES,
  );
  const stroke = (path: string, colour: string, width = 1): string =>
    `<path d="${path}" stroke="${colour}" stroke-width="${width}" fill="none"/>`;
  return svg(690, 380, [
    ...y.ticks.map(
      (tick) =>
        stroke(`M${LEFT} ${py(tick)}H${RIGHT}`, "#e2e2e2") +
        label([LEFT - 8, py(tick) + 5], tickText(y, tick), 'text-anchor="end"'),
    ),
    ...x.ticks.map(
      (tick) => stroke(`M${px(tick)} ${BOTTOM}v6`, INK) + label([px(tick), BOTTOM + 23], tickText(x, tick)),
    ),
    stroke(`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`, INK, 1.5),
    label([(LEFT + RIGHT) / 2, BOTTOM + 48], x.title),
    label(
      [0, 0],
      y.title,
      `text-anchor="middle" transform="translate(24 ${(TOP + BOTTOM) / 2}) rotate(-90)"`,
    ),
    curve
      ? line(
          xs.map((value) => [px(value), py(curve(value))]),
          ACCENT,
          1.3,
        )
      : "",
    ...sticks.map(([at, height]) => stroke(`M${px(at)} ${BOTTOM}V${py(height)}`, ACCENT, 2)),
    ...dots.map(([at, height]) => disc([px(at), py(height)], 4, ACCENT)),
    ...notes.map(([at, height, text]) => label([px(at), py(height)], text)),
  ]);
}
