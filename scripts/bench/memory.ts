import { existsSync, readFileSync } from "node:fs";
import type { TestServer } from "../../tests/support/server";

const FIELDS = { now: "VmRSS", peak: "VmHWM" };

/** The resident memory of a server's process, with its threads. */
export function describeMemory({ pid }: Pick<TestServer, "pid">, when: keyof typeof FIELDS): string {
  const status = `/proc/${pid}/status`;
  if (!existsSync(status)) return "measured only on Linux";
  const kilobytes = Number(readFileSync(status, "utf8").match(new RegExp(`${FIELDS[when]}:\\s*(\\d+)`))?.[1]);
  return `${Math.round(kilobytes / 1024)} MB`;
}
