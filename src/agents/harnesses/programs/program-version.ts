import { findProgram } from "./find-program.ts";
import { Workspace } from "./workspace.ts";

const PATIENCE_MS = 60_000;

const versions = new Map<string, Promise<string>>();

/** What a program on PATH answers to `--version`. The answer is cached for this process. */
export async function programVersion(name: string): Promise<string> {
  const path = findProgram(name);
  const version = versions.get(path) ?? ask(name);
  versions.set(path, version);
  version.catch(() => versions.delete(path));
  return version;
}

async function ask(name: string): Promise<string> {
  const workspace = new Workspace();
  const timer = setTimeout(() => void workspace.close(), PATIENCE_MS);
  try {
    const version = /\d+\.\d+[\w.+-]*/.exec(await workspace.run(name, ["--version"]))?.[0];
    if (version === undefined) throw new Error(`${name} --version gave no version.`);
    return version;
  } finally {
    clearTimeout(timer);
    await workspace.close();
  }
}
