export function formatBytes(bytes: number): string {
  return bytes < 1000 * 2 ** 20
    ? `${Math.round(bytes / 2 ** 20)} MiB`
    : `${(bytes / 2 ** 30).toFixed(1)} GiB`;
}
