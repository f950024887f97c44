import type { ProtocolId } from "@/lib/core/cell";
import { fullProblem } from "./full-problem";
import { oracleScaffolded } from "./oracle-scaffolded";
import type { Protocol } from "./protocol";
import { sequentialCarry } from "./sequential-carry";
import { singleTurn } from "./single-turn";

export const PROTOCOLS: Record<ProtocolId, Protocol> = {
  full_problem: fullProblem,
  sequential_carry: sequentialCarry,
  oracle_scaffolded: oracleScaffolded,
  single_turn: singleTurn,
};
