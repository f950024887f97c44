import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { normaliseImage } from "@/lib/packs/normalise-image";

const FOLDER = process.env.ARGUS_TEST_DATA && path.join(process.env.ARGUS_TEST_DATA, "figures");

/** Mean red, green and blue on white, measured with Pillow on the original files. */
const MEANS = {
  "0210.png": [230.2, 232.9, 234.8],
  "AKI.png": [244.7, 240.5, 235.7],
  "BEG.png": [242.1, 241.6, 241.9],
  "CNX_Chem_07_02_Morse.jpg": [251.8, 250.0, 250.1],
  "CNX_Chem_09_06_Exercise1_img.jpg": [250.7, 251.2, 252.1],
  "CNX_Chem_21_01_BandStable.jpg": [244.8, 246.7, 241.5],
  "DECIMER_test_0.png": [246.5, 246.5, 246.5],
  "caffeine.png": [249.6, 249.6, 249.6],
  "cdk2_molgrid_aligned.png": [246.8, 246.4, 248.5],
  "reactions_with_brackets_2801.png": [250.2, 250.2, 250.2],
};
const KEPT = ["BEG.png", "CNX_Chem_21_01_BandStable.jpg", "DECIMER_test_0.png", "cdk2_molgrid_aligned.png"];
const SHRUNK = ["0210.png", "reactions_with_brackets_2801.png"];

describe.skipIf(!FOLDER)("real figures", () => {
  test("all are checked", () => {
    expect(
      readdirSync(FOLDER)
        .filter((name) => !name.endsWith(".md"))
        .sort(),
    ).toEqual(Object.keys(MEANS).sort());
  });

  test.each(Object.keys(MEANS))("%s comes out opaque and in its true colours", async (name) => {
    const original = readFileSync(path.join(FOLDER, name));
    const { bytes, warnings } = await normaliseImage(original);
    const { width, height, space } = await sharp(bytes).metadata();
    const { isOpaque, channels } = await sharp(bytes).stats();
    expect([isOpaque, space]).toEqual([true, expect.stringMatching(/^(srgb|b-w)$/)]);
    expect(Math.max(width, height)).toBeLessThanOrEqual(2000);
    for (const [index, { mean }] of channels.slice(0, 3).entries()) {
      expect(Math.abs(mean - MEANS[name][index])).toBeLessThan(3);
    }
    expect(bytes.equals(original)).toBe(KEPT.includes(name));
    expect(warnings).toHaveLength(SHRUNK.includes(name) ? 1 : 0);
  });
});
