import type { WireFormat } from "@/lib/core/endpoint";
import type { EndpointTarget, ModelTarget } from "@/lib/models/model-target";
import { fromJson } from "@/lib/platform/database";
import type { Endpoint, EndpointRevision } from "@/lib/platform/generated/client";
import type { Secrets } from "@/lib/platform/secrets";

export const UNREADABLE_KEY = "Its stored key was encrypted under another ARGUS_SECRET, and cannot be read.";

export interface TargetSettings extends Pick<Endpoint, "tokenCapName" | "timeoutSeconds"> {
  sealedKey?: string | null;
  sealedHeaders?: string | null;
}

/** Null where the stored key or headers cannot be unsealed. */
export function endpointTarget(
  secrets: Secrets,
  revision: EndpointRevision,
  settings: TargetSettings,
): EndpointTarget | null {
  const apiKey = settings.sealedKey ? secrets.unseal(settings.sealedKey, revision.endpointId) : undefined;
  const headers = settings.sealedHeaders ? secrets.unseal(settings.sealedHeaders, revision.endpointId) : "{}";
  if (apiKey === null || headers === null) return null;
  return {
    baseUrl: revision.baseUrl,
    model: revision.model,
    apiKey: apiKey ?? null,
    headers: JSON.parse(headers) as Record<string, string>,
    extraBody: fromJson(revision.extraBody),
    temperature: revision.temperature,
    maxOutputTokens: revision.maxOutputTokens,
    tokenCapName: settings.tokenCapName,
    timeoutSeconds: settings.timeoutSeconds,
  };
}

/** Every role refuses a retriever when it is chosen, so one here is a bug, and must not be sent a prompt. */
export function wireFormatOf({ api }: Pick<EndpointRevision, "api">): WireFormat {
  if (api === "retriever") throw new Error("A retriever is not a model");
  return api;
}

export function modelTarget(
  secrets: Secrets,
  revision: EndpointRevision,
  settings: TargetSettings,
): ModelTarget | null {
  const target = endpointTarget(secrets, revision, settings);
  return target && { ...target, api: wireFormatOf(revision) };
}
