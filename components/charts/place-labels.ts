export interface Mark {
  /** From 0 to 100, from the top left. */
  left: number;
  top: number;
  text: string;
}

export interface Label extends Mark {
  dx: number;
  dy: number;
  anchor: "start" | "end";
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** In pixels, for 11 px type. The server cannot measure text, so the width errs on the large side. */
const [LETTER, LINE, CLEAR] = [5.9, 13, 7];

const SIDES = [
  { anchor: "end", dy: -6 },
  { anchor: "start", dy: 14 },
  { anchor: "start", dy: 4 },
  { anchor: "end", dy: 4 },
  { anchor: "start", dy: -6 },
  { anchor: "end", dy: 14 },
] as const;

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Labels those of the first `most` marks that fit in a plot of this size. None covers a mark or another. */
export function placeLabels(marks: Mark[], plot: { width: number; height: number }, most: number): Label[] {
  const centre = ({ left, top }: Mark) => ({ x: (left * plot.width) / 100, y: (top * plot.height) / 100 });
  // Wider than the marks, so that a label cannot be taken for a neighbour's.
  const halos: Box[] = marks.map(centre).map(({ x, y }) => ({ x: x - 9, y: y - 9, width: 18, height: 18 }));
  const taken: Box[] = [];
  return marks.slice(0, most).flatMap((mark, at) => {
    const obstacles = [...halos.toSpliced(at, 1), ...taken];
    const { x, y } = centre(mark);
    const width = mark.text.length * LETTER;
    for (const { anchor, dy } of SIDES) {
      const dx = anchor === "start" ? CLEAR : -CLEAR;
      const box = { x: x + dx - (anchor === "end" ? width : 0), y: y + dy - 10, width, height: LINE };
      const inside =
        box.x >= 0 && box.x + width <= plot.width && box.y >= -LINE && box.y + LINE <= plot.height;
      if (!inside || obstacles.some((other) => overlap(box, other))) continue;
      taken.push(box);
      return { ...mark, dx, dy, anchor };
    }
    return [];
  });
}
