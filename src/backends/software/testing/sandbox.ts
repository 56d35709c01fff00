import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { createContext, Script } from "node:vm";
import type { QuickJSSyncVariant, QuickJSWASMModule } from "quickjs-emscripten-core";
import type { Json } from "../../../formats/json.ts";

/** QuickJS asks whether to go on about every 10,000 steps. Counting those gives the same result on any machine. */
const MOST_INTERRUPTS = 200;
/** Pages of 64 KiB. This build cannot measure its allocations, so the cap is on the whole memory. */
const MEMORY_PAGES = { initial: 256, maximum: 512 };
const STACK_BYTES = 128 * 1024;
const MOST_REPORTS = 1000;
const LONGEST_REPORT = 2000;
/** For time that no step counts, such as one long call of a built-in. Honest code needs a few milliseconds. */
const BACKSTOP_MS = 2000;

const TOO_LONG = "it ran for too long";

/** What a program reported, and why it was stopped if it did not end by itself. */
export interface Outcome {
  reports: string[][];
  stopped?: string;
  /** The wall clock stopped it, so another try might end otherwise. */
  byClock?: boolean;
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** Each new memory costs a full garbage collection, so one that has not grown is wiped and used again. */
let spare: WebAssembly.Memory | undefined;

function blankMemory(): WebAssembly.Memory {
  const memory = spare ?? new WebAssembly.Memory(MEMORY_PAGES);
  if (spare) new Uint8Array(spare.buffer).fill(0);
  spare = undefined;
  return memory;
}

/** A new interpreter in a blank memory, so that nothing is left of one program when the next begins. */
async function freshInterpreter(wasmMemory: WebAssembly.Memory): Promise<QuickJSWASMModule> {
  const { newQuickJSWASMModuleFromVariant, newVariant } = await import("quickjs-emscripten-core");
  // Its types describe the CommonJS build, which nests `default` once more than this one.
  const variant = (await import("@jitl/quickjs-wasmfile-release-sync"))
    .default as unknown as QuickJSSyncVariant;
  compiled ??= readFile(
    createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm"),
  ).then((bytes) => WebAssembly.compile(bytes));
  return newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule: await compiled, wasmMemory }));
}

// node:vm isolates nothing here. Its timeout is the one way to stop WebAssembly on the same thread.
const timed = { script: new Script("work()"), context: createContext({}) };

/**
 * Runs `program`, the source of a function `(input, report)`, in QuickJS. Its one way out is `report`, which takes
 * strings: it has no files, network, environment or timers.
 */
export async function runSandboxed(program: string, input: Json, backstopMs = BACKSTOP_MS): Promise<Outcome> {
  for (let timeoutMs = backstopMs; ; timeoutMs *= 2) {
    const memory = blankMemory();
    const interpreter = await freshInterpreter(memory);
    const before = process.cpuUsage();
    const outcome = runOnce(interpreter, program, input, timeoutMs);
    if (memory.buffer.byteLength === MEMORY_PAGES.initial * 2 ** 16) spare = memory;
    // On a crowded machine the clock can run out on honest code, which then has had little of the processor.
    if (!outcome.byClock || process.cpuUsage(before).user / 1000 >= backstopMs / 2) return outcome;
  }
}

function runOnce(interpreter: QuickJSWASMModule, program: string, input: Json, timeoutMs: number): Outcome {
  // No handle is disposed of: the whole interpreter is dropped, which is safe in any state that it was stopped in.
  const runtime = interpreter.newRuntime();
  const context = runtime.newContext();
  const outcome: Outcome = { reports: [] };
  let interrupts = 0;
  runtime.setMaxStackSize(STACK_BYTES);
  runtime.setInterruptHandler(() => {
    if (++interrupts > MOST_INTERRUPTS) outcome.stopped ??= TOO_LONG;
    return outcome.stopped !== undefined;
  });
  const report = context.newFunction("report", (...parts) => {
    if (outcome.reports.length >= MOST_REPORTS) outcome.stopped ??= "it reported too much";
    if (outcome.stopped) return;
    outcome.reports.push(parts.map((part) => context.getString(part).slice(0, LONGEST_REPORT)));
  });
  const main = context.unwrapResult(context.evalCode(program, "runner"));
  timed.context.work = () => {
    const { error } = context.callFunction(
      main,
      context.undefined,
      context.newString(JSON.stringify(input)),
      report,
    );
    // The program catches whatever it can, so what escapes is a failure to allocate.
    if (error) outcome.stopped ??= "it ran out of memory";
  };
  try {
    timed.script.runInContext(timed.context, { timeout: timeoutMs });
  } catch (error) {
    if ((error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") {
      outcome.byClock = outcome.stopped === undefined;
      outcome.stopped ??= TOO_LONG;
    }
    outcome.stopped ??= "it ran out of stack or memory";
  } finally {
    timed.context.work = undefined;
  }
  return outcome;
}
