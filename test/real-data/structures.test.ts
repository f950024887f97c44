import { readFileSync } from "node:fs";
import path from "node:path";
import loadRDKit from "@rdkit/rdkit";
import { describe, expect, it } from "vitest";
import { findSmiles } from "@/lib/core/structures/find-smiles";
import { withSmiles } from "@/lib/core/structures/molecule";
import { readSmiles } from "@/lib/core/structures/read-smiles";
import { relateStructures } from "@/lib/core/structures/relate-structures";

const DATA = process.env.ARGUS_TEST_DATA;
const lines = (file) => readFileSync(path.join(DATA, file), "utf8").trim().split("\n");

describe.skipIf(!DATA)("structures in real answer keys", async () => {
  const rdkit = await loadRDKit();
  const relation = (a, b) => relateStructures(rdkit, a, b).relation;

  function rewrite(written) {
    const smiles = readSmiles(written);
    const shuffled = withSmiles(rdkit, smiles, (mol) =>
      mol.get_smiles(JSON.stringify({ doRandom: true, canonical: false })),
    );
    return shuffled.replace(/\[(\d+)\*\]/g, (_, label) => `[${smiles.labels[label - 1]}]`);
  }

  it("gives each labelled pair its relation", () => {
    const pairs = lines("structures.tsv")
      .slice(1)
      .map((line) => line.split("\t"));
    expect(pairs.map(([a, b]) => [a, b, relation(a, b)])).toEqual(pairs);
  });

  it("finds and reads the quoted structures, and tells a rewriting from an alteration", () => {
    const texts = lines("chemargus/dev/dataset.jsonl")
      .flatMap((line) => JSON.parse(line).subquestions)
      .flatMap(({ rubric, rubric_images = [] }) => [
        ...rubric,
        ...rubric_images.map((image) => image.description),
      ]);
    // Whatever is in quotes with no space and three or more capitals or a bracket: a rule apart from the finder's.
    const quoted = new Set(
      texts.flatMap((text) => text.match(/(?<=')(?=[^'\s]*[A-Z])[^'\s]{3,}(?=')/g) ?? []),
    );
    const found = new Set(texts.flatMap(findSmiles).flatMap(({ sure, written }) => (sure ? [written] : [])));
    const readable = [...quoted].filter((each) => found.has(each) && relation(each, each) === "same");
    expect(quoted.size).toBeGreaterThan(200);
    expect(readable.length / quoted.size).toBeGreaterThanOrEqual(0.97);

    const rewritten = readable.map((each) => [each, rewrite(each)]);
    expect(rewritten.filter(([a, b]) => a !== b).length).toBeGreaterThan(0.9 * readable.length);
    expect(rewritten.filter(([a, b]) => relation(a, b) !== "same")).toEqual([]);

    const alterations = [
      (smiles) => smiles.replace(/(?<!\[[^\]]*)[CN](?![a-z])/, "[Si]"),
      (smiles) => smiles.replace(/@@?/, (mark) => (mark === "@" ? "@@" : "@")),
      (smiles) => `${smiles}.O`,
    ];
    const altered = readable.flatMap((each) => alterations.map((alter) => [each, alter(each)]));
    expect(altered.filter(([a, b]) => a !== b && relation(a, b) === "same")).toEqual([]);
  });
});
