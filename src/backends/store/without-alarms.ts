/**
 * After a statement Postgres sets a ten-second alarm to flush statistics that nobody reads, and an alarm that rings
 * sets the next. Each would hold the process open, so none is set.
 */
export function withoutAlarms<T>(runStatement: () => T): T {
  const usual = globalThis.setTimeout;
  // The statement runs synchronously, so nothing but Postgres meets this stand-in.
  globalThis.setTimeout = (() => undefined) as unknown as typeof setTimeout;
  try {
    return runStatement();
  } finally {
    globalThis.setTimeout = usual;
  }
}
