import { invalidField } from "@/lib/core/argus-error";
import type { Actor } from "@/lib/operations/context";
import {
  currentRevision,
  findOwnEndpoint,
  WITH_CURRENT_REVISION,
  type StoredEndpoint,
} from "@/lib/operations/endpoints/endpoint-view";
import type { Queryable } from "@/lib/platform/database";
import type { Benchmark, EndpointRevision } from "@/lib/platform/generated/client";

export interface ChosenModel {
  endpoint: StoredEndpoint;
  revision: EndpointRevision;
  /** It is the benchmark's generator, and need not be the submitter's. */
  fixedGenerator: boolean;
}

/** The model that is to answer in a run. */
export async function chooseModel(
  db: Queryable,
  actor: Actor,
  benchmark: Benchmark,
  asked: string | undefined,
): Promise<ChosenModel> {
  if (benchmark.generatorRevisionId !== null) {
    const { endpoint, ...revision } = await db.endpointRevision.findUniqueOrThrow({
      where: { id: benchmark.generatorRevisionId },
      include: { endpoint: { include: WITH_CURRENT_REVISION } },
    });
    if (asked !== undefined && asked !== endpoint.id) {
      throw invalidField(
        "endpoint",
        `must be left out, since ${endpoint.name} answers for every entry of this benchmark`,
      );
    }
    return { endpoint, revision, fixedGenerator: true };
  }
  if (asked === undefined) throw invalidField("endpoint", "is required");
  const endpoint = await findOwnEndpoint(db, actor, asked);
  const revision = currentRevision(endpoint);
  if (revision.api === "retriever") {
    throw invalidField(
      "endpoint",
      "is a retriever, and cannot answer: name a model here, and this in retrieval.endpoint",
    );
  }
  return { endpoint, revision, fixedGenerator: false };
}
