const QUIET_MS = 10_000;

/** One line of progress on stderr: redrawn in place on a terminal, and written now and then to a log. */
export class ProgressLine {
  #drawn = false;
  #last = Date.now();

  show(text: string): void {
    if (process.stderr.isTTY) {
      process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
      this.#drawn = true;
    } else if (Date.now() - this.#last >= QUIET_MS) {
      process.stderr.write(`${text}\n`);
      this.#last = Date.now();
    }
  }

  /** Call this before printing anything else. */
  clear(): void {
    if (this.#drawn) process.stderr.write("\r\x1b[K");
    this.#drawn = false;
  }
}
