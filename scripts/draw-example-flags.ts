// Redraws every image of examples/atlas: npx tsx scripts/draw-example-flags.ts
import { mkdir } from "node:fs/promises";
import path from "node:path";
import sharp from "sharp";
import { svg } from "./example-figures/svg";

const [WIDTH, HEIGHT] = [240, 160];
const [RED, WHITE, BLUE, GREEN, BLACK, YELLOW] = [
  "#d0202f",
  "#ffffff",
  "#1f4396",
  "#12884a",
  "#111111",
  "#fbce1a",
];

function box(x: number, y: number, width: number, height: number, fill: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
}

const upright = (...colours: string[]): string[] =>
  colours.map((fill, at) => box((at * WIDTH) / colours.length, 0, WIDTH, HEIGHT, fill));
const level = (...colours: string[]): string[] =>
  colours.map((fill, at) => box(0, (at * HEIGHT) / colours.length, WIDTH, HEIGHT, fill));
const cross = (field: string, fill: string, arm: number): string[] => [
  ...level(field),
  box(88 - arm / 2, 0, arm, HEIGHT, fill),
  box(0, (HEIGHT - arm) / 2, WIDTH, arm, fill),
];
const disc = (field: string, x: number): string[] => [
  ...level(field),
  `<circle cx="${x}" cy="${HEIGHT / 2}" r="48" fill="${RED}"/>`,
];

const FLAGS = {
  austria: level(RED, WHITE, RED),
  bangladesh: disc("#006a4e", 108),
  belgium: upright(BLACK, YELLOW, RED),
  denmark: cross(RED, WHITE, 23),
  finland: cross(WHITE, BLUE, 43),
  france: upright(BLUE, WHITE, RED),
  germany: level(BLACK, RED, YELLOW),
  hungary: level(RED, WHITE, GREEN),
  ireland: upright(GREEN, WHITE, "#ff883e"),
  italy: upright(GREEN, WHITE, RED),
  japan: disc(WHITE, 120),
  netherlands: level(RED, WHITE, BLUE),
  poland: level(WHITE, RED),
  sweden: cross("#006aa7", YELLOW, 32),
};

const folder = path.join(import.meta.dirname, "..", "examples", "atlas", "images");
await mkdir(folder, { recursive: true });
for (const [name, parts] of Object.entries(FLAGS)) {
  await sharp(Buffer.from(svg(WIDTH, HEIGHT, parts)))
    .extend({ top: 8, bottom: 8, left: 8, right: 8, background: "#d8d8d8" })
    .removeAlpha()
    .png({ compressionLevel: 9 })
    .toFile(path.join(folder, `${name}.png`));
}
