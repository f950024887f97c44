import { CallFault } from "./call-fault";
import { extraBodyFault } from "./extra-body";
import { headersFault, isHeaderValue } from "./extra-headers";
import type { ModelTarget } from "./model-target";
import { WIRES } from "./wire/wires";

/** Settings are checked when saved. This holds for those saved under older rules. */
export function requestHeaders(target: ModelTarget): Record<string, string> {
  const refusal = headersFault(target.headers) ?? extraBodyFault(target.extraBody);
  if (refusal !== null) throw new CallFault("rejected", refusal);
  const key = target.apiKey?.trim() ?? "";
  if (!isHeaderValue(key))
    throw new CallFault("unauthorized", "The key holds characters that cannot be sent.");
  return {
    "content-type": "application/json",
    ...(key !== "" && WIRES[target.api].keyHeaders(key, target.baseUrl)),
    ...Object.fromEntries(Object.entries(target.headers).map(([name, value]) => [name.toLowerCase(), value])),
  };
}
