import sharp from "sharp";
import { expect, test } from "vitest";
import { normaliseImage } from "./normalise-image";

const plain = (width = 40, height = 20, background: unknown = "#c81e28", channels = 3) =>
  sharp({ create: { width, height, channels, background } });
const firstPixel = async (bytes) => [
  ...(await sharp(bytes, { ignoreIcc: true }).raw().toBuffer()).subarray(0, 3),
];

test.each([
  ["a PNG at the limit", () => plain(2000, 4).png()],
  ["a JPEG with an sRGB profile", () => plain().withIccProfile("srgb").jpeg()],
  ["a grey PNG", () => plain().toColourspace("b-w").png()],
  ["a PNG whose alpha is all opaque", () => plain().ensureAlpha().png()],
])("%s keeps its bytes", async (_name, make) => {
  const bytes = await make().toBuffer();
  expect((await normaliseImage(bytes)).bytes.equals(bytes)).toBe(true);
});

test.each([
  ["transparency", () => plain(4, 4, { r: 0, g: 0, b: 0, alpha: 0 }, 4).png(), [255, 255, 255]],
  ["grey with transparency", () => plain(4, 4, "#0000", 4).toColourspace("b-w").png(), [255, 255, 255]],
  ["16 bits", () => plain().toColourspace("rgb16").png(), [200, 30, 40]],
  ["16 bits with transparency", () => plain(4, 4, "#0000", 4).toColourspace("rgb16").png(), [255, 255, 255]],
  ["a wide-gamut profile", () => plain().withIccProfile("p3").png(), [200, 30, 40]],
  ["WebP", () => plain().webp({ lossless: true }), [200, 30, 40]],
])("%s becomes an opaque sRGB PNG, once", async (_name, make, colour) => {
  const { bytes, mediaType } = await normaliseImage(await make().toBuffer());
  const meta = await sharp(bytes).metadata();
  expect([mediaType, meta.format, meta.hasAlpha, meta.depth]).toEqual(["image/png", "png", false, "uchar"]);
  for (const [index, value] of (await firstPixel(bytes)).entries()) {
    expect(Math.abs(value - colour[index])).toBeLessThan(3);
  }
  expect((await normaliseImage(bytes)).bytes.equals(bytes)).toBe(true);
});

test("a photograph is turned upright", async () => {
  const bytes = await plain().withMetadata({ orientation: 6 }).jpeg().toBuffer();
  expect(await normaliseImage(bytes)).toMatchObject({ width: 20, height: 40, mediaType: "image/jpeg" });
});

test("shrinking warns only beyond a half", async () => {
  const shrunk = async (width) => normaliseImage(await plain(width, 100).png().toBuffer());
  expect(await shrunk(4000)).toMatchObject({ width: 2000, height: 50, warnings: [] });
  expect((await shrunk(5000)).warnings).toEqual([expect.stringContaining("5000 × 100 to 2000 × 40")]);
});
