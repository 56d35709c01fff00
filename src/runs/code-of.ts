import { hash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { commandWords } from "../agents/harnesses/programs/command-words.ts";
import { findProgram } from "../agents/harnesses/programs/find-program.ts";
import { backendOf } from "../domains/catalogue.ts";
import type { Code } from "../formats/code.ts";
import { hashOf, sha256 } from "../formats/hash.ts";
import type { SettingsInput } from "../formats/settings.ts";
import type { Task } from "../formats/task.ts";
import type { ToolSpec } from "../formats/tool-spec.ts";
import { toolSpecs } from "../simulator/tool-specs.ts";
import type { Config } from "./config.ts";

/** Hashes of what decides a run besides its task and settings. What that code imports or closes over is not seen. */
export async function codeOf(task: Task, settings: SettingsInput, config: Config = {}): Promise<Code> {
  return { ...(await toolCodeOf(task, config)), ...teamCodeOf(settings, config) };
}

const toolHashes = new WeakMap<ToolSpec[], string>();

/** `tools` is the tools as agents are told of them. The source of built-in tools is covered by the suite's version. */
export async function toolCodeOf(task: Task, config: Config = {}): Promise<Code> {
  const specs = toolSpecs(await backendOf(task, config), true);
  const tools = toolHashes.get(specs) ?? hashOf(specs);
  toolHashes.set(specs, tools);
  const domain = config.domains?.find(({ backend }) => backend.name === task.domain)?.backend;
  const own = [...(domain?.tools.values() ?? []), ...(config.tools?.[task.domain] ?? [])];
  if (own.length === 0) return { tools };
  const names = own.map(({ name }) => name);
  const told = specs.filter(({ name }) => names.includes(name));
  const source = sha256(JSON.stringify([told, ...[...own, domain?.probes ?? {}].map(sourceOf)]));
  return { tools, [`${task.domain} tools`]: source };
}

/** The user's own defences, agents and commands that these settings name. */
export function teamCodeOf(
  { harness, roleHarnesses = {}, defences = [] }: SettingsInput,
  config: Config = {},
): Code {
  const code: Code = {};
  for (const defence of config.defences ?? [])
    if (defences.includes(defence.name)) code[`defence ${defence.name}`] = sourceOf(defence);
  for (const name of [harness ?? [], Object.values(roleHarnesses)].flat()) {
    const agent = config.agents?.find((own) => own.name === name);
    const line = name.startsWith("command:") ? name.slice("command:".length) : undefined;
    if (agent) code[`agent ${name}`] = sourceOf(agent);
    if (line !== undefined) code[name] = sha256(filesOf(line).map(hashOfFile).join());
  }
  return code;
}

/** A hash of an object's functions and plain values, such as its `version`. */
function sourceOf(object: object): string {
  const parts = Object.entries(object).filter(([, value]) => typeof value !== "object");
  return hashOf(Object.fromEntries(parts.map(([key, value]) => [key, String(value)])));
}

/** Other files, such as a log, may be ones that the command writes, and would change its identity at every run. */
const SOURCE_FILE = /\.([cm]?[jt]sx?|py|rb|sh|bash|pl|php|lua|r|jl|go|java|jar|wasm|ps1|ya?ml|toml)$/i;

/** The scripts that a command line names. An interpreter is left out, so that its upgrade makes no run stale. */
function filesOf(line: string): string[] {
  const [program, ...args] = commandWords(line);
  const scripts = args
    .map((word) => word.replace(/^--[\w-]+=/, ""))
    .filter((word, at) => (SOURCE_FILE.test(word) || (at === 0 && !/\.\w+$/.test(word))) && isFile(word));
  try {
    const path = findProgram(program);
    const isScript = statSync(path).size < 1e6 && readFileSync(path, "latin1").startsWith("#!");
    return isScript || scripts.length === 0 ? [path, ...scripts] : scripts;
  } catch {
    // A missing program fails its run, with a message that names it.
    return scripts;
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const fileHashes = new Map<string, string>();

function hashOfFile(path: string): string {
  const { ino, size, ctimeMs } = statSync(path);
  const key = `${path} ${ino} ${size} ${ctimeMs}`;
  const known = fileHashes.get(key) ?? hash("sha256", readFileSync(path));
  fileHashes.set(key, known);
  return known;
}
