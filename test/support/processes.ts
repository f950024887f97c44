import { execFileSync } from "node:child_process";

/** Live processes only: one that has ended but has not been reaped is left out. */
export function listProcesses(): { pid: number; parent: number; command: string }[] {
  const table = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" });
  return [...table.matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +(.*)$/gm)].map(([, pid, parent, command]) => ({
    pid: Number(pid),
    parent: Number(parent),
    command,
  }));
}

export function stillRunning(pids: number[]): number[] {
  return listProcesses().flatMap(({ pid }) => (pids.includes(pid) ? [pid] : []));
}

/** The embedded database's processes for one data folder. */
export function databasePids(dataDir: string): number[] {
  return listProcesses().flatMap(({ pid, command }) =>
    command.endsWith(`database.js ${dataDir}`) ? [pid] : [],
  );
}

export function partPid(supervisor: number, part: "web" | "worker"): number | undefined {
  return listProcesses().find(
    ({ parent, command }) => parent === supervisor && command.includes(`cli.js ${part} `),
  )?.pid;
}
