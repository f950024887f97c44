import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from "node:crypto";

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export interface Secrets {
  /** The first signs new sessions, and any opens one. */
  sessionSecrets: string[];
  /** For what server actions close over. Next.js would use a key from the build, which is public. */
  actionKey: string;
  /** `owner` is bound into the result, so that a sealed value cannot be moved to another row. */
  seal(plain: string, owner: string): string;
  /** Null when it was sealed under neither ARGUS_SECRET nor ARGUS_PREVIOUS_SECRET. */
  unseal(sealed: string, owner: string): string | null;
  /** Whether ARGUS_SECRET alone opens it. */
  isCurrent(sealed: string, owner: string): boolean;
}

function deriveKey(root: string, purpose: string): Buffer {
  return Buffer.from(hkdfSync("sha256", root, "argusboard", purpose, 32));
}

function open(key: Buffer, sealed: string, owner: string): string | null {
  const bytes = Buffer.from(sealed.slice("v1.".length), "base64url");
  try {
    const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, NONCE_BYTES));
    decipher.setAAD(Buffer.from(owner)).setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    return Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)),
      decipher.final(),
    ]).toString();
  } catch {
    return null;
  }
}

/** Everything is written under `root`. What was written under `previous` can still be read. */
export function createSecrets(root: string, previous: string | null = null): Secrets {
  const key = deriveKey(root, "encryption");
  const previousKey = previous === null ? null : deriveKey(previous, "encryption");
  const roots = previous === null ? [root] : [root, previous];
  return {
    sessionSecrets: roots.map((each) => deriveKey(each, "session").toString("base64url")),
    actionKey: deriveKey(root, "server actions").toString("base64"),
    seal(plain, owner) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv("aes-256-gcm", key, nonce).setAAD(Buffer.from(owner));
      const body = Buffer.concat([cipher.update(plain, "utf8"), cipher.final()]);
      return `v1.${Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64url")}`;
    },
    unseal: (sealed, owner) => open(key, sealed, owner) ?? (previousKey && open(previousKey, sealed, owner)),
    isCurrent: (sealed, owner) => open(key, sealed, owner) !== null,
  };
}

/** Tells whether two secrets are the same, and nothing else about them. */
export function fingerprintOf(root: string): string {
  return deriveKey(root, "fingerprint").toString("hex");
}

export function randomToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Tokens are random and long, so a fast hash is enough to keep them out of the database. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
