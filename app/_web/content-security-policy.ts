const GITHUB = "https://github.com";

/** Browsers hold a form's redirect to `form-action` too, and an OIDC provider may redirect anywhere. */
function formTargets(): string {
  const issuer = process.env.ARGUS_OIDC_ISSUER?.trim();
  if (issuer) return `'self' https: ${new URL(issuer).origin}`;
  return process.env.ARGUS_GITHUB_CLIENT_ID?.trim() ? `'self' ${GITHUB}` : "'self'";
}

/** Scripts need the nonce. Style attributes are allowed, since charts and typeset maths are placed by them. */
export function contentSecurityPolicy(nonce: string): string {
  const development = process.env.NODE_ENV === "development";
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${development ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${development ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
    `form-action ${formTargets()}`,
  ].join("; ");
}
