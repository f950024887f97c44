import { afterString, BODY, message, stringAt, typeOf } from "./wire";

let issued = 0;

function statementNameOffset(request: Buffer): number | null {
  switch (typeOf(request)) {
    case "P":
      return BODY;
    case "B":
      return afterString(request, BODY);
    case "D":
    case "C":
      return request.toString("latin1", BODY, BODY + 1) === "S" ? BODY + 1 : null;
    default:
      return null;
  }
}

/** Gives one client's prepared statements names that no other client of the session has. */
export class StatementNames {
  private readonly aliases = new Map<string, string>();

  rewrite(request: Buffer): Buffer {
    const offset = statementNameOffset(request);
    if (offset === null || request[offset] === 0) return request;
    const name = stringAt(request, offset);
    const alias = this.aliases.get(name) ?? `bridge_${++issued}`;
    this.aliases.set(name, alias);
    const rest = request.subarray(afterString(request, offset));
    return message(typeOf(request), request.subarray(BODY, offset), alias, rest);
  }

  /** The messages that free them all. */
  closeAll(): Buffer[] {
    return [...this.aliases.values()].map((alias) => message("C", `S${alias}`));
  }
}
