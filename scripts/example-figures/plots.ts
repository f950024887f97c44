import { plot } from "./plot";

function ticks(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.round((to - from) / step) + 1 }, (_, i) => from + i * step);
}

function gaussian(x: number, centre: number, width: number): number {
  return Math.exp(-(((x - centre) / width) ** 2) / 2);
}

/** Lorentzian lines in the given ratio, whose heights add up to 1. */
function multiplet(x: number, centre: number, ratio: number[], spacing: number, width: number): number {
  const total = ratio.reduce((sum, part) => sum + part);
  return ratio.reduce((sum, part, i) => {
    const offset = x - centre - (i - (ratio.length - 1) / 2) * spacing;
    return sum + part / total / (1 + (offset / width) ** 2);
  }, 0);
}

/** Solves the charge balance for 2.00 mmol of a weak acid in 100 mL, with 0.1000 mol/L base added. */
function titrationPh(millilitres: number): number {
  const [volume, ka] = [100 + millilitres, 10 ** -4.2];
  let [low, high] = [0, 14];
  while (high - low > 1e-6) {
    const ph = (low + high) / 2;
    const h = 10 ** -ph;
    const charge = h + (0.1 * millilitres) / volume - 1e-14 / h - ((2 / volume) * ka) / (ka + h);
    if (charge > 0) low = ph;
    else high = ph;
  }
  return low;
}

const lnConcentration = (seconds: number): number => -3 - 5e-4 * seconds;
const absorbance = (micromolar: number): number => 0.0111 * micromolar;
const lnK = (reciprocal: number): number => 1.88 - ((1.88 + 2.25) / 0.6) * (reciprocal - 2.8);

export const PLOTS: Record<string, string> = {
  "Example-01-T1-header-1.png": plot({
    x: { title: "δ / ppm", range: [9, 0], ticks: ticks(0, 9, 1) },
    y: { title: "Intensity", range: [-0.05, 1.85], ticks: [] },
    curve: (x) =>
      2 * multiplet(x, 7.95, [1, 1], 0.08, 0.008) +
      3 * multiplet(x, 7.5, [1, 2, 2, 4, 3, 1], 0.05, 0.008) +
      2 * multiplet(x, 2.98, [1, 3, 3, 1], 0.08, 0.008) +
      3 * multiplet(x, 1.22, [1, 2, 1], 0.08, 0.008),
    notes: [
      [8.1, 1.22, "7.95"],
      [8.1, 1.1, "2H"],
      [7.35, 1.18, "7.50"],
      [7.35, 1.06, "3H"],
      [2.98, 0.96, "2.98"],
      [2.98, 0.84, "2H"],
      [1.22, 1.7, "1.22"],
      [1.22, 1.58, "3H"],
    ],
  }),
  "Example-01-T2-3-1-prompt.png": plot({
    x: { title: "Retention time / min", range: [6, 12], ticks: ticks(6, 12, 1) },
    y: { title: "Detector response", range: [-3, 108], ticks: [] },
    curve: (x) => 94 * gaussian(x, 8.2, 0.1) + 6 * gaussian(x, 9.6, 0.1),
    notes: [
      [8.2, 98, "8.2 min, area 4700"],
      [9.6, 11, "9.6 min, area 300"],
    ],
  }),
  "Example-01-T4-3-1-prompt.png": plot({
    x: { title: "Wavelength / nm", range: [300, 600], ticks: ticks(300, 600, 50) },
    y: { title: "ε / L mol^{−1} cm^{−1}", range: [0, 70], ticks: ticks(0, 70, 10) },
    curve: (x) => 46 * gaussian(x, 340, 21) + 57 * gaussian(x, 475, 34),
    notes: [
      [340, 52, "340 nm"],
      [475, 62, "475 nm"],
    ],
  }),
  "Example-01-T6-header-1.png": plot({
    x: { title: "Time / s", range: [0, 4200], ticks: ticks(0, 4000, 1000) },
    y: { title: "ln(c / mol L^{−1})", range: [-5.5, -2.5], ticks: ticks(-5.5, -2.5, 0.5), decimals: 1 },
    curve: lnConcentration,
    dots: ticks(0, 4000, 1000).map((x) => [x, lnConcentration(x)]),
  }),
  "Example-01-T7-header-1.png": plot({
    x: { title: "Volume of NaOH / mL", range: [0, 30], ticks: ticks(0, 30, 5) },
    y: { title: "pH", range: [2, 13], ticks: ticks(2, 12, 2) },
    curve: titrationPh,
    dots: [[10, titrationPh(10)]],
    notes: [[10, 4.8, "10.0 mL, pH 4.20"]],
  }),
  "Example-02-T1-header-1.png": plot({
    x: { title: "m/z", range: [30, 220], ticks: ticks(40, 220, 20) },
    y: { title: "Relative intensity / %", range: [0, 112], ticks: ticks(0, 100, 25) },
    sticks: [
      [43, 35],
      [76, 25],
      [155, 45],
      [157, 44],
      [183, 100],
      [185, 98],
      [198, 30],
      [200, 29],
    ],
    notes: [
      [43, 38, "43"],
      [76, 28, "76"],
      [156, 52, "155, 157"],
      [184, 103, "183, 185"],
      [199, 33, "198, 200"],
    ],
  }),
  "Example-02-T3-2-1-prompt.png": plot({
    x: { title: "Offset / Hz", range: [3000, -3000], ticks: ticks(-2240, 2240, 1120) },
    y: { title: "Intensity", range: [-0.01, 0.4], ticks: [] },
    curve: (x) => multiplet(x, 0, [1, 4, 6, 4, 1], 1120, 25),
  }),
  "Example-02-T4-header-1.png": plot({
    x: { title: "Iron concentration / µmol L^{−1}", range: [0, 90], ticks: ticks(0, 80, 20) },
    y: { title: "Absorbance", range: [0, 1], ticks: ticks(0, 1, 0.2), decimals: 1 },
    curve: absorbance,
    dots: ticks(20, 80, 20).map((x) => [x, absorbance(x)]),
    notes: ticks(20, 80, 20).map((x) => [x - 4, absorbance(x) + 0.03, absorbance(x).toFixed(3)]),
  }),
  "Example-02-T6-header-1.png": plot({
    x: { title: "1000 K / T", range: [2.7, 3.5], ticks: ticks(2.7, 3.5, 0.1), decimals: 1 },
    y: { title: "ln K", range: [-3, 3], ticks: ticks(-3, 3, 1) },
    curve: lnK,
    domain: [2.8, 3.4],
    dots: ticks(2.8, 3.4, 0.15).map((x) => [x, lnK(x)]),
    notes: [
      [2.82, 2.2, "(2.80, 1.88)"],
      [3.38, -2.75, "(3.40, −2.25)"],
    ],
  }),
};
