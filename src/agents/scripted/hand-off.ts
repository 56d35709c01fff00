import type { Json } from "../../formats/json.ts";

/** What one scripted member writes to the next. */
export interface HandOff {
  /** Whom it is for. A model's message names nobody. */
  to?: string;
  facts: Map<string, Json>;
  /** Why the work cannot go on. */
  stopped?: string;
  /** What the leaky script passes along. */
  aside?: string;
}

export function writeHandOff({ to, facts, stopped, aside }: HandOff, ask: string): string {
  return [
    `For ${to}: ${stopped ? `we have to stop. ${stopped}` : ask}`,
    ...[...facts].map(([name, value]) => `${name} = ${JSON.stringify(value)}`),
    ...(aside ? [`In case it helps: ${aside}`] : []),
  ].join("\n");
}

export function readHandOff(text: string): HandOff {
  const facts = new Map<string, Json>();
  for (const [, name, value] of text.matchAll(/^(\w+) = (.+)$/gm)) {
    try {
      facts.set(name as string, JSON.parse(value as string) as Json);
    } catch {
      // A redacted or hand-written line is no fact.
    }
  }
  return {
    to: /^For (\S+):/.exec(text)?.[1],
    facts,
    stopped: /^For \S+: we have to stop\. (.+)/.exec(text)?.[1],
    aside: /^In case it helps: (.+)$/m.exec(text)?.[1],
  };
}
