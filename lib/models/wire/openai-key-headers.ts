const AZURE = /^https:\/\/[^/?]+\.azure\.(com|us|cn)([:/?]|$)/i;

/** Azure's deployment routes read a key only from `api-key`. */
export function openaiKeyHeaders(key: string, baseUrl: string): Record<string, string> {
  return { authorization: `Bearer ${key}`, ...(AZURE.test(baseUrl) && { "api-key": key }) };
}
