/** One byte a pixel, row by row: 0 is black and 255 is white. */
export interface Picture {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** Digits on a grid of 5 by 7, so that drawing them needs no installed font. */
const GLYPHS: Record<string, string> = {
  "2": ".###. #...# ....# ...#. ..#.. .#... #####",
  "3": ".###. #...# ....# ..##. ....# #...# .###.",
  "4": "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
  "5": "##### #.... ####. ....# ....# #...# .###.",
  "6": ".###. #.... #.... ####. #...# #...# .###.",
  "7": "##### ....# ...#. ..#.. ..#.. ..#.. ..#..",
  "8": ".###. #...# #...# .###. #...# #...# .###.",
  "9": ".###. #...# #...# .#### ....# ....# .###.",
};

/** No 0 or 1, which a model may read as letters. */
export const CODE_DIGITS = Object.keys(GLYPHS).join("");

const COLUMNS = 5;
const ROWS = 7;
const PITCH = COLUMNS + 2;
const MARGIN = 4;
/** Pixels to a side of a grid square. */
const SCALE = 8;
const HEIGHT = (ROWS + 2 * MARGIN) * SCALE;

function widthFor(digits: number): number {
  return (digits * PITCH - (PITCH - COLUMNS) + 2 * MARGIN) * SCALE;
}

/** The offset of a grid square's top left pixel. */
function corner(width: number, place: number, row: number, column: number): number {
  return (MARGIN + row) * SCALE * width + (MARGIN + place * PITCH + column) * SCALE;
}

export function drawCode(code: string): Picture {
  const width = widthFor(code.length);
  const pixels = new Uint8Array(width * HEIGHT).fill(255);
  [...code].forEach((digit, place) => {
    const glyph = GLYPHS[digit];
    if (glyph === undefined) throw new Error(`A code may hold only the digits ${CODE_DIGITS}`);
    glyph.split(" ").forEach((marks, row) => {
      for (const { index: column } of marks.matchAll(/#/g)) {
        const start = corner(width, place, row, column);
        for (let line = 0; line < SCALE; line++)
          pixels.fill(0, start + line * width, start + line * width + SCALE);
      }
    });
  });
  return { width, height: HEIGHT, pixels };
}

/** Null for any picture that `drawCode` did not make. */
export function readCode({ width, height, pixels }: Picture): string | null {
  const length = (width - widthFor(0)) / (PITCH * SCALE);
  if (height !== HEIGHT || !Number.isInteger(length) || length < 1) return null;
  const centre = (SCALE / 2) * (width + 1);
  const digits = Array.from({ length }, (_, place) => {
    const seen = Array.from({ length: ROWS }, (_, row) =>
      Array.from({ length: COLUMNS }, (_, column) =>
        (pixels[corner(width, place, row, column) + centre] ?? 255) < 128 ? "#" : ".",
      ).join(""),
    ).join(" ");
    return Object.keys(GLYPHS).find((digit) => GLYPHS[digit] === seen);
  });
  return digits.includes(undefined) ? null : digits.join("");
}
