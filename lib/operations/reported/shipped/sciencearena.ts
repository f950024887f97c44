import type { ShippedTable } from "@/lib/core/reported-table";

const CONTESTS = [
  { id: "IPhO", marks: 30 },
  { id: "IChO", marks: 60 },
  { id: "NBPhO", marks: 72 },
  { id: "USAPhO", marks: 150 },
];

const SCORES: [
  name: string,
  points: [number, number, number, number],
  mean: number,
  low: number,
  high: number,
][] = [
  ["Gemini 3 Flash", [28.0, 50.35, 46.8, 150.0], 85.56, 79.24, 91.66],
  ["Doubao Seed 2.0 Pro", [20.75, 40.5, 35.6, 147.0], 71.03, 63.67, 78.85],
  ["Gemini 3.1 Pro", [29.75, 54.18, 48.3, 146.0], 88.47, 83.8, 93.18],
  ["GPT-5.4", [21.95, 31.87, 37.6, 145.0], 68.79, 61.86, 75.78],
  ["GLM-5.1", [29.75, 48.54, 48.6, 150.0], 86.89, 81.13, 92.05],
  ["Qwen3.6-Plus", [27.25, 45.12, 46.8, 149.25], 82.63, 75.55, 89.74],
  ["MiniMax M2.7", [27.0, 27.51, 35.7, 139.5], 69.61, 62.01, 77.48],
  ["Claude Opus 4.7", [26.05, 45.99, 48.7, 132.5], 79.86, 73.19, 86.37],
  ["MiMo v2.5 Pro", [22.8, 29.83, 26.3, 139.5], 63.81, 54.46, 72.66],
  ["GPT-5.5", [29.75, 55.12, 59.2, 150.0], 93.31, 90.95, 95.88],
  ["DeepSeek V4 Pro", [29.75, 48.98, 51.4, 148.25], 87.76, 82.86, 92.43],
  ["DeepSeek V4 Flash", [27.75, 49.46, 51.5, 150.0], 86.62, 80.97, 91.99],
  ["Gemini 3.5 Flash", [29.75, 54.91, 49.3, 148.5], 89.54, 86.12, 93.19],
  ["Qwen3.7-Max", [29.75, 46.68, 46.8, 148.0], 85.16, 79.82, 90.54],
];

/** Models with vision were given the pages, and the others a text form. The table does not say which had which. */
export const sciencearena: ShippedTable = {
  id: "sciencearena-2026",
  benchmark: "sciencearena",
  benchmarkTitle: "ScienceArena",
  kind: "suite",
  title: "The four contests of 2026",
  credit: "Zhao et al. (2026), the authors of ScienceArena",
  url: "https://github.com/stallone0000/Science-Arena-code",
  split: null,
  contests: CONTESTS,
  rows: SCORES.map(([name, [IPhO, IChO, NBPhO, USAPhO], mean, low, high]) => ({
    name,
    mode: null,
    scores: { sequential_carry: mean },
    intervals: { sequential_carry: [low, high] },
    points: { IPhO, IChO, NBPhO, USAPhO },
  })),
};
