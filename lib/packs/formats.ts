import { chemargus } from "./chemargus/format";
import type { PackFormat } from "./pack";
import { retrievalFormat } from "./retrieval/format";
import { sciencearena } from "./sciencearena/format";

/** A pack that names no format gets the first that recognises it. ChemArgus takes any JSON Lines file: keep it last. */
export const FORMATS: readonly PackFormat[] = [retrievalFormat, sciencearena, chemargus];
