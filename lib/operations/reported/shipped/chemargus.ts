import type { ModeId } from "@/lib/core/cell";
import type { ShippedTable } from "@/lib/core/reported-table";

const SCORES: [name: string, mode: ModeId, whole: number, carried: number, scaffolded: number][] = [
  ["Claude Opus 5", "multimodal", 53.8, 59.4, 64.9],
  ["Gemini 3.8 Flash", "multimodal", 48.5, 58.5, 60.3],
  ["Grok 4.6", "multimodal", 33.8, 41.8, 45.5],
  ["Qwen3.8-Max", "multimodal", 29.3, 31.2, 34.0],
  ["Kimi K3", "multimodal", 27.5, 30.6, 31.8],
  ["MiniMax M3", "multimodal", 27.3, 27.5, 27.9],
  ["GPT-5.6-Sol", "multimodal", 23.2, 28.8, 30.4],
  ["Claude Opus 5", "text", 61.5, 61.7, 61.7],
  ["Gemini 3.8 Flash", "text", 46.5, 59.0, 59.7],
  ["Qwen3.8-Max", "text", 36.0, 39.0, 41.9],
  ["Kimi K3", "text", 34.5, 36.0, 37.5],
  ["Grok 4.6", "text", 33.4, 42.0, 46.0],
  ["GPT-5.6-Sol", "text", 29.8, 35.6, 36.5],
  ["MiniMax M3", "text", 26.2, 28.7, 29.1],
  ["DeepSeek V4 Pro", "text", 25.0, 25.0, 27.6],
  ["GLM-5.2", "text", 23.5, 24.9, 25.1],
  ["GLM-5.2", "text_reader", 52.0, 52.2, 52.4],
  ["Claude Opus 5", "text_reader", 46.2, 53.9, 54.7],
  ["DeepSeek V4 Pro", "text_reader", 36.7, 36.8, 37.0],
  ["Gemini 3.8 Flash", "text_reader", 33.8, 45.1, 49.7],
  ["Kimi K3", "text_reader", 32.3, 32.3, 32.4],
  ["GPT-5.6-Sol", "text_reader", 31.1, 33.6, 34.0],
  ["Grok 4.6", "text_reader", 28.6, 29.0, 31.1],
  ["Qwen3.8-Max", "text_reader", 27.9, 29.2, 31.5],
  ["MiniMax M3", "text_reader", 27.2, 27.3, 27.3],
];

export const chemargus: ShippedTable = {
  id: "chemargus-2026-09",
  benchmark: "chemargus",
  benchmarkTitle: "ChemArgus",
  kind: "rubric",
  title: "September 2026 snapshot",
  credit: "Guo et al. (2026), the authors of ChemArgus",
  url: "https://arxiv.org/abs/2610.20012",
  split: null,
  contests: [],
  rows: SCORES.map(([name, mode, full_problem, sequential_carry, oracle_scaffolded]) => ({
    name,
    mode,
    scores: { full_problem, sequential_carry, oracle_scaffolded },
  })),
};
