import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import type { Config } from "../runs/config.ts";

/** Reads the working folder's `.env`, whose values give way to the real environment, and its config file. */
export async function openProject(): Promise<Config> {
  if (existsSync(".env")) {
    const { readText } = await import("../io/read-text.ts");
    for (const [name, value] of Object.entries(parseEnv(readText(".env")))) process.env[name] ??= value;
  }
  const { loadConfig } = await import("../experiments/load-config.ts");
  return loadConfig();
}

/** A new folder's path under `runs`, named for the time. */
export function newRunsFolder(): string {
  const stamp = join("runs", new Date().toISOString().slice(0, 19).replaceAll(":", "-"));
  let folder = stamp;
  for (let count = 2; existsSync(folder); count++) folder = `${stamp}-${count}`;
  return folder;
}
