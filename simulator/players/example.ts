import type { SimReply, SimRequest } from "@/simulator/player";
import type { Traits } from "./traits";

/** How the roster plays one example benchmark. Each method gives null for a request about another. */
export interface Example {
  answer(request: SimRequest, traits: Traits): SimReply | null;
  judge(request: SimRequest): SimReply | null;
  transcribe(image: Buffer): string | null;
}
