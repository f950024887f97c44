import { until, type ApiClient } from "./api-client";

/** The comparison of two runs, once it has its topics. */
export function compared(client: ApiClient, a: string, b: string) {
  return until(async () => {
    const { status, body, text } = await client.send("GET", `/compare?a=${a}&b=${b}`);
    if (status !== 200 && status !== 503) throw new Error(text);
    return body.by_tag && body;
  });
}
