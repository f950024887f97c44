export const INK = "#1a1a1a";
export const ACCENT = "#1d4ed8";

export type Point = readonly [x: number, y: number];

export function svg(width: number, height: number, parts: string[]): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `font-family="Liberation Sans, Arial, sans-serif">${parts.join("")}</svg>`
  );
}

/** Text in which `_{…}` is a subscript and `^{…}` a superscript. */
export function label([x, y]: Point, text: string, attributes = 'text-anchor="middle"'): string {
  const marked = text.replace(
    /([_^])\{(.*?)\}/g,
    (_, kind: string, inner: string) =>
      `<tspan font-size="12" baseline-shift="${kind === "_" ? "-4" : "6"}">${inner}</tspan>`,
  );
  return `<text x="${x}" y="${y}" font-size="16" fill="${INK}" xml:space="preserve" ${attributes}>${marked}</text>`;
}

export function line(points: readonly Point[], colour = INK, width = 1.5): string {
  const path = points.map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ");
  return `<polyline points="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linejoin="round"/>`;
}

export function disc([x, y]: Point, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="${INK}"/>`;
}

export function arrow([x, y]: Point, length: number, above: string, below = ""): string {
  const [tip, middle] = [x + length, x + length / 2];
  return [
    `<path d="M${x} ${y}H${tip - 6}" stroke="${INK}" stroke-width="1.5"/>`,
    `<path d="M${tip} ${y}l-11 -4.5v9z" fill="${INK}"/>`,
    label([middle, y - 11], above),
    label([middle, y + 22], below),
  ].join("");
}
