/** Aborts at the first Ctrl-C or SIGTERM, so that work can stop cleanly. A second one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  const stop = (): void => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.off(signal, stop);
    console.error("\nStopping. Finished runs are kept.");
    controller.abort();
  };
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, stop);
  return controller.signal;
}
