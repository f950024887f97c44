import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./free-port";

/** A private server on a loopback port, which stays the same across restarts. */
export interface Service {
  url: string;
  /** Ends it abruptly, as a crash would. Postgres keeps what was committed; Redis keeps nothing. */
  stop(): Promise<void>;
  start(): Promise<void>;
  restart(): Promise<void>;
  /** Stops it and deletes its files. */
  close(): Promise<void>;
}

async function runService({
  url,
  folder,
  command,
  args,
  user = {},
  readyLine,
  stopSignal,
}): Promise<Service> {
  let child;
  const running = () => child?.pid !== undefined && child.exitCode === null && child.signalCode === null;
  const stopNow = () => child?.kill(stopSignal);
  process.on("exit", stopNow);

  async function start() {
    if (running()) return;
    let output = "";
    child = spawn(command, args, { cwd: folder, stdio: ["ignore", "pipe", "pipe"], ...user });
    child.on("error", (error) => (output += error.message));
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => (output = output.slice(-10_000) + text));
    }
    do {
      await sleep(20);
      if (!running()) throw new Error(`${command} did not start:\n${output}`);
    } while (!output.includes(readyLine));
  }

  async function stop() {
    if (!running()) return;
    stopNow();
    await once(child, "exit");
  }

  await start();
  return {
    url,
    start,
    stop,
    restart: () => stop().then(start),
    async close() {
      await stop();
      process.off("exit", stopNow);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Debian keeps the server's programs off PATH. */
function postgresProgram(name: string): string {
  const versions = existsSync("/usr/lib/postgresql") ? readdirSync("/usr/lib/postgresql") : [];
  const paths = versions.sort((a, b) => b - a).map((version) => `/usr/lib/postgresql/${version}/bin/${name}`);
  return paths.find((path) => existsSync(path)) ?? name;
}

/** Postgres refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid() !== 0) return {};
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** Its time zone is far from UTC on purpose, so that code which assumes UTC fails its tests. */
export async function startPostgres({ durable = false } = {}): Promise<Service> {
  const folder = mkdtempSync(join(tmpdir(), "argus-postgres-"));
  const user = unprivilegedUser();
  const password = randomBytes(12).toString("hex");
  writeFileSync(join(folder, "password"), password, { mode: 0o644 });
  if (user.uid !== undefined) chownSync(folder, user.uid, user.gid);
  const init = "-D data -U postgres -A scram-sha-256 --pwfile=password -E UTF8 --locale=C --no-sync";
  execFileSync(postgresProgram("initdb"), init.split(" "), { cwd: folder, stdio: "pipe", ...user });

  const port = await freePort();
  const settings = [
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    "max_connections=400",
    `fsync=${durable}`,
  ];
  return runService({
    url: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`,
    folder,
    user,
    command: postgresProgram("postgres"),
    args: [
      "-D",
      "data",
      ...[...settings, `port=${port}`, "timezone=Asia/Kathmandu"].flatMap((s) => ["-c", s]),
    ],
    readyLine: "ready to accept connections",
    stopSignal: "SIGQUIT",
  });
}

export async function startRedis(extraArguments: string[] = []): Promise<Service> {
  const port = await freePort();
  return runService({
    url: `redis://127.0.0.1:${port}`,
    folder: mkdtempSync(join(tmpdir(), "argus-redis-")),
    command: "redis-server",
    args: ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--databases", "256", ...extraArguments],
    readyLine: "Ready to accept connections",
    stopSignal: "SIGKILL",
  });
}
