import { ACCENT, INK, arrow, disc, label, line, svg, type Point } from "./svg";

type Site = readonly [x: number, y: number, depth: number];

function fluoriteCell(): string {
  const project = ([x, y, depth]: Site): Point => [50 + 260 * x + 95 * depth, 350 - 260 * y - 55 * depth];
  const grid = (steps: number[]): Site[] =>
    steps.flatMap((x) => steps.flatMap((y) => steps.map((depth): Site => [x, y, depth])));
  const edges = (sites: Site[], colour: string): string[] =>
    sites.flatMap((from, index) =>
      sites
        .slice(index + 1)
        .filter((to) => to.filter((value, axis) => value !== from[axis]).length === 1)
        .map((to) => line([project(from), project(to)], colour)),
    );
  const metal = grid([0, 0.5, 1]).filter(([x, y, depth]) => Number.isInteger(x + y + depth));
  const fluoride = grid([0.25, 0.75]);
  return svg(540, 400, [
    ...edges(grid([0, 1]), INK),
    ...edges(fluoride, "#86c79a"),
    ...metal.map((site) => disc(project(site), 9, ACCENT)),
    ...fluoride.map((site) => disc(project(site), 11, "#d9f5e1")),
    label([180, 385], "a = 546.3 pm"),
    disc([465, 170], 9, ACCENT) + label([495, 176], "M"),
    disc([465, 210], 11, "#d9f5e1") + label([495, 216], "F"),
  ]);
}

function silverCell(): string {
  const beaker = (left: number, electrode: number, contents: string, note = ""): string =>
    `<rect x="${left}" y="170" width="200" height="120" fill="#e3eefc"/>` +
    `<path d="M${left} 135V290h200V135" fill="none" stroke="${INK}" stroke-width="2"/>` +
    `<rect x="${electrode - 8}" y="100" width="16" height="155" fill="#b8b8b8" stroke="${INK}"/>` +
    label([electrode + 26, 118], "Ag") +
    label([left + 100, 316], contents) +
    label([left + 100, 338], note);
  const bridge = (colour: string, width: number): string =>
    `<path d="M205 240V115H395V240" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linejoin="round"/>`;
  return svg(600, 355, [
    beaker(40, 100, "0.100 mol/L KCl,", "saturated with AgCl"),
    beaker(360, 500, "0.0100 mol/L AgNO_{3}"),
    bridge(INK, 20) + bridge("#fdf3d0", 17) + label([300, 94], "KNO_{3} salt bridge"),
    `<path d="M100 100V38H500V100" fill="none" stroke="${INK}" stroke-width="1.5"/>`,
    `<rect x="255" y="18" width="90" height="40" rx="6" fill="white" stroke="${INK}" stroke-width="1.5"/>`,
    label([300, 44], "0.399 V"),
  ]);
}

function latimerDiagram(): string {
  const species = ["MnO_{4}^{−}", "MnO_{4}^{2−}", "MnO_{2}", "Mn^{3+}", "Mn^{2+}", "Mn"];
  const potentials = ["+0.56 V", "+2.27 V", "+0.95 V", "+1.51 V", "−1.18 V"];
  return svg(830, 100, [
    ...species.map((name, index) => label([45 + 150 * index, 62], name)),
    ...potentials.map((potential, index) => arrow([82 + 150 * index, 56], 78, potential)),
  ]);
}

export const DIAGRAMS: Record<string, string> = {
  "Example-01-T5-header-1.png": fluoriteCell(),
  "Example-01-T8-header-1.png": silverCell(),
  "Example-02-T5-header-1.png": latimerDiagram(),
};
