const MAX_HEADERS = 20;
const MAX_VALUE_LENGTH = 8192;

/** The host, the framing of the body, and hop-by-hop headers (RFC 9110, section 7.6.1). */
const RESERVED =
  /^(host|forwarded|x-forwarded-.*|x-http-method.*|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|content-(length|type|encoding)|accept-encoding)$/i;

export function isHeaderValue(value: string): boolean {
  return value.length <= MAX_VALUE_LENGTH && /^[\t\x20-\x7e]*$/.test(value);
}

/** The message never quotes a value, nor a name that might be a pasted value. */
export function headersFault(headers: Record<string, string>): string | null {
  const entries = Object.entries(headers);
  if (entries.length > MAX_HEADERS) return `Give at most ${MAX_HEADERS} headers.`;
  const seen = new Set<string>();
  for (const [name, value] of entries) {
    if (!/^[a-z\d][\w.-]{0,99}$/i.test(name))
      return "A header's name may hold only letters, digits and hyphens.";
    if (RESERVED.test(name)) return `The header "${name}" cannot be set: it belongs to the connection.`;
    if (seen.has(name.toLowerCase())) return `The header "${name}" is given twice.`;
    seen.add(name.toLowerCase());
    if (!isHeaderValue(value)) {
      return `The header "${name}" must be one line of at most ${MAX_VALUE_LENGTH} ASCII characters.`;
    }
  }
  return null;
}
