import { setFlagsFromString } from "node:v8";

/**
 * V8 lets the heap grow to four times what is alive, so a long sweep's memory would climb for thousands of runs.
 * This lets it grow by `percent` between collections. It is for our own processes, and not for a program that uses
 * the library.
 */
export function keepHeapSteady(percent = 100): void {
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}
