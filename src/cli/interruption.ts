import { constants } from "node:os";

/** Aborts at the first Ctrl-C or SIGTERM, so that work can stop cleanly. A second one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  const stop = (signal: "SIGINT" | "SIGTERM"): void => {
    if (controller.signal.aborted) process.exit(128 + constants.signals[signal]);
    console.error("\nStopping. Finished runs are kept.");
    controller.abort();
  };
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, stop);
  return controller.signal;
}
