import type { Parameters } from "./session";
import { message } from "./wire";

const PROTOCOL_MAJOR = 3;
const ENCRYPTION_REQUESTS = [80877103, 80877104];
const NOT_PARAMETERS = ["user", "database", "options", "client_encoding", "application_name"];

export type Startup =
  | { kind: "encryption" }
  | { kind: "unsupported" }
  | { kind: "session"; parameters: Parameters };

export function readStartup(packet: Buffer): Startup {
  const code = packet.readInt32BE(4);
  if (ENCRYPTION_REQUESTS.includes(code)) return { kind: "encryption" };
  if (code >> 16 !== PROTOCOL_MAJOR) return { kind: "unsupported" };
  const parameters: Parameters = {};
  for (const [, name = "", value = ""] of packet.toString("utf8", 8).matchAll(/([^\0]+)\0([^\0]*)\0/g)) {
    if (!NOT_PARAMETERS.includes(name)) parameters[name] = value;
    if (name !== "options") continue;
    for (const [, option = "", setting = ""] of value.matchAll(/(?:-c\s*|--)([\w.]+)=(\S*)/g)) {
      parameters[option] = setting;
    }
  }
  return { kind: "session", parameters };
}

/** No password is asked: only the data folder's owner can reach the socket. */
export function greeting(serverVersion: string): Buffer {
  return Buffer.concat([
    message("R", Buffer.alloc(4)),
    message("S", "server_version", serverVersion),
    message("S", "client_encoding", "UTF8"),
    message("S", "standard_conforming_strings", "on"),
    message("K", Buffer.alloc(8)),
    message("Z", Buffer.from("I")),
  ]);
}
