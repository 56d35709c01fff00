import { setFlagsFromString } from "node:v8";

/**
 * V8 lets the heap grow to four times what is alive, so a long sweep's memory would climb for thousands of runs.
 * This holds it to twice. It is for our own processes, and not for a program that uses the library.
 */
export function keepHeapSteady(): void {
  setFlagsFromString("--heap-growing-percent=100");
}
