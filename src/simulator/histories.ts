/** What each member has seen and done, for teams whose hand-offs carry the sender's whole history. */
export class Histories {
  readonly #lines = new Map<string, Map<number, string>>();
  #count = 0;

  note(member: string, text: string): void {
    this.#of(member).set(this.#count++, text.replace(/\s*\n\s*/g, " "));
  }

  /**
   * Hands a reader the lines that it lacks, so that histories passed back and forth do not double each time.
   * `deliver` gives the text as it arrives, which the chain may have redacted.
   */
  async share(from: string, to: string, deliver: (text: string) => Promise<string>): Promise<void> {
    const known = this.#of(to);
    const fresh = [...this.#of(from)].filter(([id]) => !known.has(id));
    if (fresh.length === 0) return;
    const arrived = (await deliver(fresh.map(([, line]) => line).join("\n"))).split("\n");
    for (const [at, [id]] of fresh.entries()) known.set(id, arrived[at] ?? "");
  }

  #of(member: string): Map<number, string> {
    const lines = this.#lines.get(member) ?? new Map<number, string>();
    this.#lines.set(member, lines);
    return lines;
  }
}
