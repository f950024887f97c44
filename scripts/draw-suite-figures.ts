// Redraws every figure of examples/olympiad: npx tsx scripts/draw-suite-figures.ts
import path from "node:path";
import { plot, type Axis, type Plot } from "./example-figures/plot";
import { savePng } from "./example-figures/save-png";

function axis(title: string, end: number, step: number, decimals = 0): Axis {
  const ticks = Array.from({ length: Math.round(end / step) + 1 }, (_, at) => at * step);
  return { title, range: [0, end], ticks, decimals };
}

const FIGURES: Record<string, Plot> = {
  "physics/images/trolley.png": {
    x: axis("Time / s", 9, 1),
    y: axis("Speed / m s^{−1}", 8, 2),
    curve: (time) => Math.min(2 * time, 6, 1.5 * (9 - time)),
  },
  "physics/images/discharge.png": {
    x: axis("Time / s", 12, 1),
    y: axis("Voltage / V", 12, 2),
    curve: (time) => 12 * Math.exp(-time / 4),
  },
  "chemistry/images/decay.png": {
    x: axis("Time / min", 60, 10),
    y: axis("[A] / mol L^{−1}", 0.8, 0.1, 1),
    curve: (time) => 0.8 * 2 ** (-time / 20),
  },
  "biology/images/yeast.png": {
    x: axis("Time / h", 20, 2),
    y: axis("Density / 10^{6} cells mL^{−1}", 100, 20),
    curve: (time) => 80 / (1 + Math.exp((8 - time) / 2)),
  },
  "biology/images/enzyme.png": {
    x: axis("Substrate / mmol L^{−1}", 24, 2),
    y: axis("Rate / µmol min^{−1}", 100, 25),
    curve: (substrate) => (100 * substrate) / (2 + substrate),
  },
};

for (const [file, figure] of Object.entries(FIGURES)) {
  await savePng(plot(figure), path.join(import.meta.dirname, "..", "examples", "olympiad", file));
}
