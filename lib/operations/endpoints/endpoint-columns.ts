import type { z } from "zod";
import { normalizeBaseUrl } from "@/lib/models/base-url";
import { toJson } from "@/lib/platform/database";
import type { Prisma } from "@/lib/platform/generated/client";
import type { Secrets } from "@/lib/platform/secrets";
import type { EndpointChange, endpointFieldsSchema } from "./endpoint-input";

type Fields = z.output<typeof endpointFieldsSchema>;

/** What changes in place. */
export function endpointColumns(fields: Fields): Omit<Prisma.EndpointCreateManyInput, "organizationId"> {
  return {
    name: fields.name,
    maxConcurrency: fields.max_concurrency,
    requestsPerMinute: fields.requests_per_minute,
    timeoutSeconds: fields.timeout_seconds,
    inputPrice: fields.input_price,
    outputPrice: fields.output_price,
    releaseDate: fields.release_date === null ? null : new Date(fields.release_date),
    link: fields.link,
    openWeights: fields.open_weights,
    ownModel: fields.own_model,
  };
}

/** What shapes an answer, so that a change makes a new revision. */
export function revisionColumns(
  fields: Fields,
): Omit<Prisma.EndpointRevisionCreateManyInput, "endpointId" | "number"> {
  return {
    api: fields.api,
    baseUrl: normalizeBaseUrl(fields.base_url, fields.api),
    model: fields.model,
    vision: fields.vision,
    maxOutputTokens: fields.max_output_tokens,
    temperature: fields.temperature,
    extraBody: toJson(fields.extra_body),
  };
}

/** A secret that the change leaves out is undefined, which Prisma leaves as it is. */
export function sealedColumns(
  secrets: Secrets,
  endpointId: string,
  { api_key: key, headers }: EndpointChange,
): { sealedKey?: string | null; sealedHeaders?: string | null } {
  const seal = (plain: string | null): string | null => (plain ? secrets.seal(plain, endpointId) : null);
  return {
    sealedKey: key === undefined ? undefined : seal(key),
    sealedHeaders: headers && seal(Object.keys(headers).length > 0 ? JSON.stringify(headers) : null),
  };
}
