import { z } from "zod";
import { ArgusError, type FieldError } from "@/lib/core/argus-error";
import { ENDPOINT_APIS } from "@/lib/core/endpoint";
import { label } from "@/lib/operations/parse-input";
import { baseUrlFault } from "@/lib/models/base-url";
import { extraBodyFault } from "@/lib/models/extra-body";
import { headersFault } from "@/lib/models/extra-headers";

const price = z.number().min(0).max(100_000).nullable().describe("US dollars for a million tokens");

const requiredFields = {
  name: label(80).describe("The entry's name on the board"),
  api: z.enum(ENDPOINT_APIS),
  base_url: z.string().trim().min(1).max(2000),
  model: label(200),
};

const optionalFields = {
  vision: z.boolean(),
  max_concurrency: z.int().min(1).max(512),
  requests_per_minute: z.int().min(1).max(1_000_000).nullable(),
  max_output_tokens: z.int().min(1).max(2_000_000),
  timeout_seconds: z.int().min(1).max(14_400),
  temperature: z.number().min(0).max(2).nullable(),
  extra_body: z
    .record(z.string(), z.unknown())
    .refine((body) => JSON.stringify(body).length <= 8192, "is over 8 kB"),
  input_price: price,
  output_price: price,
  release_date: z.iso.date("must be a date such as 2026-09-30").nullable(),
  link: z
    .url({ protocol: /^https?$/, error: "must be an http or https URL" })
    .max(500)
    .nullable(),
  open_weights: z.boolean().nullable(),
  own_model: z.boolean().describe("The organisation makes this model"),
};

const secretFields = {
  api_key: z
    .string()
    .trim()
    .max(4096)
    .regex(/^[\x20-\x7e]*$/, "must be one line of ASCII characters")
    .nullable()
    .describe("Never shown again. Null deletes the stored key."),
  headers: z.record(z.string().max(100), z.string().max(4096)).describe("Kept secret, like the key"),
};

export const endpointFieldsSchema = z.object({ ...requiredFields, ...optionalFields });

export const endpointChangeSchema = z
  .strictObject({ ...requiredFields, ...optionalFields, ...secretFields })
  .partial();
export type EndpointChange = z.output<typeof endpointChangeSchema>;

export const newEndpointSchema = endpointChangeSchema.extend(requiredFields);

export const ENDPOINT_DEFAULTS: Omit<z.output<typeof endpointFieldsSchema>, keyof typeof requiredFields> = {
  vision: true,
  max_concurrency: 16,
  requests_per_minute: null,
  max_output_tokens: 32_000,
  timeout_seconds: 1800,
  temperature: null,
  extra_body: {},
  input_price: null,
  output_price: null,
  release_date: null,
  link: null,
  open_weights: null,
  own_model: false,
};

/** Refuses at once what the guarded client would refuse on every call. */
export function checkRequestSettings(change: EndpointChange, allowHosts: string[]): void {
  const faults = {
    base_url: change.base_url === undefined ? null : baseUrlFault(change.base_url, allowHosts),
    extra_body: change.extra_body === undefined ? null : extraBodyFault(change.extra_body),
    headers: change.headers === undefined ? null : headersFault(change.headers),
  };
  const errors = Object.entries(faults).flatMap(([field, message]): FieldError[] =>
    message ? [{ field, message }] : [],
  );
  if (errors.length === 0) return;
  throw new ArgusError(
    "invalid",
    errors.map(({ field, message }) => `${field}: ${message}`).join("; "),
    errors,
  );
}
