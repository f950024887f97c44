import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findSmiles } from "./find-smiles";

const sure = (text) => findSmiles(text).flatMap((found) => (found.sure ? [found.written] : []));

describe("findSmiles", () => {
  it.each([
    ["A: 'CC(=O)C'; B is “CCO”.", ["CC(=O)C", "CCO"]],
    ["The product is `C[C@H](N)C(=O)O`.", ["C[C@H](N)C(=O)O"]],
    ["1. **CC(=O)Cl**\n2. Oc1ccccc1,\n- B:CC(C)=O.", ["CC(=O)Cl", "Oc1ccccc1", "CC(C)=O"]],
    ["**A:**CC(=O)Cl and **SMILES**: c1ccncc1", ["CC(=O)Cl", "c1ccncc1"]],
    ["```smiles\nO=C1CCCCC1\n```", ["O=C1CCCCC1"]],
    ["| A | CC(C)(C)Br | 2 |", ["CC(C)(C)Br"]],
    ["acetone (CC(C)=O), an ester (SMILES: CCOC(C)=O).", ["CC(C)=O", "CCOC(C)=O"]],
    ["CC(=O)Cl.OCC>>CC(=O)OCC", ["CC(=O)Cl.OCC", "CC(=O)OCC"]],
    ["C=CC=C+C=CC#N->N#CC1CC=CCC1", ["C=CC=C", "C=CC#N", "N#CC1CC=CCC1"]],
    ["CC(=O)[O-]→CC(=O)O", ["CC(=O)[O-]", "CC(=O)O"]],
    ["$\\text{CC\\#N}$ and \\(\\boxed{\\mathrm{CC(=O)O}}\\)", ["CC#N", "CC(=O)O"]],
    ["\\texttt{C/C=C\\textbackslash{}C} or C/C{=}C\\\\CO", ["C/C=C\\C", "C/C=C\\CO"]],
    ["\\[ C\\%10CCCCC\\%10 \\]", ["C%10CCCCC%10"]],
    ["X='[R_{1}]C(=O)[Ar]', Y=[R']C(=O)OC", ["[R_{1}]C(=O)[Ar]", "[R']C(=O)OC"]],
    ["The unit is '*C=COC(=O)O*' and the radical '[CH3]'.", ["*C=COC(=O)O*", "[CH3]"]],
    ["产物为CC(=O)OC。", ["CC(=O)OC"]],
    ["2'NC(N)=O' + H2O", ["NC(N)=O"]],
    ["Its SMILES is 'CO'.", ["CO"]],
  ])("reads %j", (text, expected) => {
    expect(sure(text)).toEqual(expected);
  });

  it.each([
    "In soon, NO CON IS ON. Cops snoop. I conclude so. It's B, so 'C' is wrong.",
    "CO2, H2SO4, C6H12O6, N2O4, C2Cl2, CH3COOH, SOCl2, NaBH4, B(OH)3, C2NO2, Fe(CO)5, [Co(NH3)6]3+",
    "NBS, PCC, SCN-, BINOL, COSY, the C=O and C-C-C-C bonds, Cl/Br/I, SN2, P(III), (S), (1), ICP",
    "rate = k[NO][O2], K = [H+][A-]/[HA], $\\ce{CO}$ and $\\mathrm{NO}$, S(s), C(s), CO(g)",
    "The oxygen is labelled 'O'.",
  ])("takes no word or formula for a structure: %j", (text) => {
    expect(sure(text)).toEqual([]);
  });

  it("keeps a short bare string, which may match but is never called wrong", () => {
    expect(findSmiles("It is CCO.")).toMatchObject([{ written: "CCO", sure: false }]);
  });

  it("gets through huge and malformed text", () => {
    for (const unit of ["C", "(", "[", "C(", "C1", "\\", "*", "'C", "C>", "[C", "C:", "\\verb|", "-"])
      expect(sure(unit.repeat(200_000))).toEqual([]);
    const debris = fc.string({ unit: fc.constantFrom(..."CNOc12()[]=#@H+-.>\\/*%'` :R"), maxLength: 60 });
    fc.assert(
      fc.property(debris, (text) => findSmiles(text).every(({ plain }) => plain !== "")),
      { seed: 1, numRuns: 2000 },
    );
  });
});
