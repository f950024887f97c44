import { isIPv6 } from "node:net";
import { resolve } from "node:path";
import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import { findPackageRoot } from "./package-root";

function url(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be a URL such as ${example}` });
}

function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

const commaList = z.string().transform((list) => list.split(",").flatMap((entry) => entry.trim() || []));

const environmentSchema = z
  .object({
    PORT: wholeNumber(1, 65535).default(3000),
    HOST: z.string().default("127.0.0.1"),
    ARGUS_DATA_DIR: z.string().default("./.argus"),
    DATABASE_URL: url(/^postgres(ql)?$/, "postgresql://user:password@host/database").optional(),
    REDIS_URL: url(/^rediss?$/, "redis://host:6379").optional(),
    ARGUS_SECRET: z.string().min(16, "must be at least 16 characters long").optional(),
    ARGUS_PUBLIC_URL: url(/^https?$/, "https://board.example.org").optional(),
    ARGUS_ALLOW_HOSTS: commaList
      .refine(
        (hosts) => hosts.every((host) => /^(\[[\da-f:.]+\]|[\w.-]+)(:\d{1,5})?$/i.test(host)),
        "must be a comma-separated list of host or host:port, with no scheme or path",
      )
      .default([]),
    ARGUS_TRUSTED_PROXIES: wholeNumber(0, 10).default(0),
    ARGUS_RETRY_BASE_MS: wholeNumber(1, 60_000).default(500),
    ARGUS_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  })
  .refine((env) => env.DATABASE_URL === undefined || env.ARGUS_SECRET !== undefined, {
    path: ["ARGUS_SECRET"],
    error: "is required with DATABASE_URL; make one with `openssl rand -base64 32`",
  });

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  /** Null for the embedded database. */
  databaseUrl: string | null;
  /** Null to keep the queue in Postgres. */
  redisUrl: string | null;
  /** Null to use the one generated in the data folder. */
  secret: string | null;
  /** With no trailing slash. */
  publicUrl: string;
  allowHosts: string[];
  /** How many proxies in front of the site each add an address to X-Forwarded-For. */
  trustedProxies: number;
  /** The first wait after a fault. Every later wait is a multiple of it. */
  retryBaseMs: number;
  logLevel: string;
  /** Where the program is installed: the folder that holds examples/, prisma/ and dist/. */
  packageRoot: string;
}

function defaultPublicUrl(host: string, port: number): string {
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** An empty variable counts as unset, as compose files and CI systems leave them. */
export function readSettings(environment: Record<string, string | undefined> = process.env): Settings {
  const parsed = environmentSchema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim())),
  );
  if (!parsed.success) {
    const faults = parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}`);
    throw new ArgusError("invalid", `Bad setting: ${[...new Set(faults)].join("; ")}.`);
  }
  const env = parsed.data;
  return {
    port: env.PORT,
    host: env.HOST,
    dataDir: resolve(env.ARGUS_DATA_DIR),
    databaseUrl: env.DATABASE_URL ?? null,
    redisUrl: env.REDIS_URL ?? null,
    secret: env.ARGUS_SECRET ?? null,
    publicUrl: (env.ARGUS_PUBLIC_URL ?? defaultPublicUrl(env.HOST, env.PORT)).replace(/\/+$/, ""),
    allowHosts: env.ARGUS_ALLOW_HOSTS,
    trustedProxies: env.ARGUS_TRUSTED_PROXIES,
    retryBaseMs: env.ARGUS_RETRY_BASE_MS,
    logLevel: env.ARGUS_LOG_LEVEL,
    packageRoot: findPackageRoot(),
  };
}
