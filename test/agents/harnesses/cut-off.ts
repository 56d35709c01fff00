import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { cacheFolder } from "../../../src/io/cache-folder.ts";
import { root } from "../../support/needs.ts";

export const PATIENCE_MS = 1_200_000;

/** Runs a script with no network but loopback, and none of this machine's variables. It gives the JSON printed. */
export async function playCutOff<T>(script: string[], env: Record<string, string> = {}): Promise<T> {
  const asRoot = process.getuid?.() === 0 ? [] : ["--map-root-user"];
  const play = [process.execPath, "--import", "tsx", ...script];
  const { stdout } = await promisify(execFile)(
    "unshare",
    [...asRoot, "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...play],
    {
      cwd: root,
      env: { PATH: process.env.PATH, FENCELINE_CACHE: cacheFolder(), ...env },
      timeout: PATIENCE_MS,
      maxBuffer: 100_000_000,
    },
  );
  return JSON.parse(stdout);
}
