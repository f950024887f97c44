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

/** Each group is set whole or not at all. */
const SIGN_IN_PROVIDERS = [
  ["ARGUS_GITHUB_CLIENT_ID", "ARGUS_GITHUB_CLIENT_SECRET"],
  ["ARGUS_OIDC_ISSUER", "ARGUS_OIDC_CLIENT_ID", "ARGUS_OIDC_CLIENT_SECRET"],
] as const;

const environmentSchema = z
  .object({
    PORT: wholeNumber(1, 65535).default(3000),
    HOST: z.string().default("127.0.0.1"),
    ARGUS_DATA_DIR: z.string().default("./.argus"),
    DATABASE_URL: url(/^postgres(ql)?$/, "postgresql://user:password@host/database").optional(),
    REDIS_URL: url(/^rediss?$/, "redis://host:6379").optional(),
    ARGUS_SECRET: z.string().min(16, "must be at least 16 characters long").optional(),
    ARGUS_PREVIOUS_SECRET: z.string().min(16, "must be at least 16 characters long").optional(),
    ARGUS_PUBLIC_URL: url(/^https?$/, "https://board.example.org").optional(),
    ARGUS_ALLOW_HOSTS: commaList
      .refine(
        (hosts) => hosts.every((host) => /^(\[[\da-f:.]+\]|[\w.-]+)(:\d{1,5})?$/i.test(host)),
        "must be a comma-separated list of host or host:port, with no scheme or path",
      )
      .default([]),
    ARGUS_TRUSTED_PROXIES: wholeNumber(0, 10).default(0),
    ARGUS_SIGN_IN_LIMIT: wholeNumber(1, 1_000_000).default(10),
    ARGUS_SIGN_UP_LIMIT: wholeNumber(1, 1_000_000).default(60),
    ARGUS_SUBMIT_LIMIT: wholeNumber(1, 1_000_000).default(600),
    ARGUS_GITHUB_CLIENT_ID: z.string().trim().optional(),
    ARGUS_GITHUB_CLIENT_SECRET: z.string().trim().optional(),
    ARGUS_OIDC_ISSUER: url(/^https?$/, "https://login.example.org").optional(),
    ARGUS_OIDC_CLIENT_ID: z.string().trim().optional(),
    ARGUS_OIDC_CLIENT_SECRET: z.string().trim().optional(),
    ARGUS_OIDC_NAME: z.string().trim().default("single sign-on"),
    ARGUS_RETRY_BASE_MS: wholeNumber(1, 60_000).default(500),
    ARGUS_METRICS_TOKEN: z
      .string()
      .trim()
      .regex(/^\S{16,}$/, "must be at least 16 characters long, with no spaces")
      .optional(),
    ARGUS_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  })
  .superRefine((env, context) => {
    for (const names of SIGN_IN_PROVIDERS) {
      const given = names.find((name) => env[name] !== undefined);
      for (const name of names.filter((name) => given !== undefined && env[name] === undefined)) {
        context.addIssue({ code: "custom", path: [name], message: `is required with ${given}` });
      }
    }
  })
  .refine((env) => env.DATABASE_URL === undefined || env.ARGUS_SECRET !== undefined, {
    path: ["ARGUS_SECRET"],
    error: "is required with DATABASE_URL; make one with `openssl rand -base64 32`",
  });

interface OAuthClient {
  clientId: string;
  clientSecret: string;
}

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
  /** Opens what it sealed or signed, while the secret is being changed. */
  previousSecret: string | null;
  /** With no trailing slash. */
  publicUrl: string;
  allowHosts: string[];
  /** How many proxies in front of the site each add an address to X-Forwarded-For. */
  trustedProxies: number;
  /** Failed sign-ins to one account from one address in 15 minutes. */
  signInLimit: number;
  /** Sign-ups from one address in an hour. */
  signUpLimit: number;
  /** Submissions by one organisation in 10 minutes, refused ones included. */
  submitLimit: number;
  github: OAuthClient | null;
  oidc: (OAuthClient & { issuer: string; name: string }) | null;
  /** The first wait after a fault. Every later wait is a multiple of it. */
  retryBaseMs: number;
  /** Reads the metrics, and nothing else. */
  metricsToken: string | null;
  logLevel: string;
  /** Where the program is installed: the folder that holds examples/, prisma/ and dist/. */
  packageRoot: string;
}

function defaultPublicUrl(host: string, port: number): string {
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function oauthClient(clientId?: string, clientSecret?: string): OAuthClient | null {
  return clientId === undefined || clientSecret === undefined ? null : { clientId, clientSecret };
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
  const oidc = oauthClient(env.ARGUS_OIDC_CLIENT_ID, env.ARGUS_OIDC_CLIENT_SECRET);
  return {
    port: env.PORT,
    host: env.HOST,
    dataDir: resolve(env.ARGUS_DATA_DIR),
    databaseUrl: env.DATABASE_URL ?? null,
    redisUrl: env.REDIS_URL ?? null,
    secret: env.ARGUS_SECRET ?? null,
    previousSecret: env.ARGUS_PREVIOUS_SECRET ?? null,
    publicUrl: (env.ARGUS_PUBLIC_URL ?? defaultPublicUrl(env.HOST, env.PORT)).replace(/\/+$/, ""),
    allowHosts: env.ARGUS_ALLOW_HOSTS,
    trustedProxies: env.ARGUS_TRUSTED_PROXIES,
    signInLimit: env.ARGUS_SIGN_IN_LIMIT,
    signUpLimit: env.ARGUS_SIGN_UP_LIMIT,
    submitLimit: env.ARGUS_SUBMIT_LIMIT,
    github: oauthClient(env.ARGUS_GITHUB_CLIENT_ID, env.ARGUS_GITHUB_CLIENT_SECRET),
    oidc:
      oidc && env.ARGUS_OIDC_ISSUER
        ? { ...oidc, issuer: env.ARGUS_OIDC_ISSUER, name: env.ARGUS_OIDC_NAME }
        : null,
    retryBaseMs: env.ARGUS_RETRY_BASE_MS,
    metricsToken: env.ARGUS_METRICS_TOKEN ?? null,
    logLevel: env.ARGUS_LOG_LEVEL,
    packageRoot: findPackageRoot(),
  };
}
