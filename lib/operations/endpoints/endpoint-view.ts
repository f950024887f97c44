import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import { TOKEN_CAP_NAMES } from "@/lib/core/endpoint";
import { required } from "@/lib/core/required";
import type { Actor } from "@/lib/operations/context";
import { belongsTo, requireSignedIn } from "@/lib/operations/permissions";
import { fromJson, type Queryable } from "@/lib/platform/database";
import type { EndpointRevision, Prisma } from "@/lib/platform/generated/client";
import { endpointFieldsSchema } from "./endpoint-input";
import { preflightSchema } from "./preflight-view";

export const endpointViewSchema = endpointFieldsSchema.extend({
  id: z.string(),
  revision: z.int(),
  has_api_key: z.boolean(),
  has_headers: z.boolean(),
  token_cap_name: z.enum(TOKEN_CAP_NAMES),
  simulated: z.boolean(),
  preflight: preflightSchema.nullable().describe("The latest, unless the endpoint has changed since"),
  created_at: z.iso.datetime(),
});
export type EndpointView = z.infer<typeof endpointViewSchema>;

export const WITH_CURRENT_REVISION = {
  revisions: { orderBy: { number: "desc" }, take: 1 },
  credentials: true,
} as const satisfies Prisma.EndpointInclude;

export type StoredEndpoint = Prisma.EndpointGetPayload<{ include: typeof WITH_CURRENT_REVISION }>;

export function currentRevision(endpoint: StoredEndpoint): EndpointRevision {
  return required(endpoint.revisions[0], "revision of an endpoint");
}

export function currentCredential(
  endpoint: StoredEndpoint,
): StoredEndpoint["credentials"][number] | undefined {
  return endpoint.credentials.find(({ baseUrl }) => baseUrl === currentRevision(endpoint).baseUrl);
}

export async function findOwnEndpoint(db: Queryable, actor: Actor, id: string): Promise<StoredEndpoint> {
  requireSignedIn(actor);
  const endpoint = await db.endpoint.findUnique({ where: { id }, include: WITH_CURRENT_REVISION });
  if (endpoint === null || !(actor.kind === "operator" || belongsTo(actor, endpoint.organizationId))) {
    throw notFound("endpoint");
  }
  return endpoint;
}

export function endpointView(endpoint: StoredEndpoint): EndpointView {
  const revision = currentRevision(endpoint);
  const credential = currentCredential(endpoint);
  return {
    id: endpoint.id,
    name: endpoint.name,
    revision: revision.number,
    api: revision.api,
    base_url: revision.baseUrl,
    model: revision.model,
    vision: revision.vision,
    max_output_tokens: revision.maxOutputTokens,
    temperature: revision.temperature,
    extra_body: fromJson(revision.extraBody),
    has_api_key: Boolean(credential?.sealedKey),
    has_headers: Boolean(credential?.sealedHeaders),
    max_concurrency: endpoint.maxConcurrency,
    requests_per_minute: endpoint.requestsPerMinute,
    timeout_seconds: endpoint.timeoutSeconds,
    token_cap_name: endpoint.tokenCapName,
    input_price: endpoint.inputPrice,
    output_price: endpoint.outputPrice,
    release_date: endpoint.releaseDate?.toISOString().slice(0, 10) ?? null,
    link: endpoint.link,
    open_weights: endpoint.openWeights,
    own_model: endpoint.ownModel,
    simulated: endpoint.simulated,
    preflight: fromJson(endpoint.preflight),
    created_at: endpoint.createdAt.toISOString(),
  };
}
