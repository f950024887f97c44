/** Windows PowerShell saves redirected output as UTF-16, with a byte-order mark. */
export function decodeRunFile(bytes: Uint8Array): string {
  const order = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(order ?? "utf-8").decode(bytes);
}
