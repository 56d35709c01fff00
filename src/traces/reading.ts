import { actorsOf, isUnread, type Trace, UNKNOWN_SPEAKER } from "./trace.ts";

/** What was read of one trace. */
export interface Reading {
  format: string;
  agents: string[];
  calls: number;
  messages: number;
}

export function readingOf({ format, acts }: Trace): Reading {
  const count = (type: string): number => acts.filter((act) => act.type === type).length;
  return { format, agents: actorsOf(acts), calls: count("call"), messages: count("message") };
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A sentence for each format, with the number of distinct agents and the totals of calls and messages. */
export function describeReadings(readings: Reading[]): string[] {
  return [...new Set(readings.map(({ format }) => format))].map((format) => {
    const own = readings.filter((reading) => reading.format === format);
    const total = (key: "calls" | "messages"): number => own.reduce((sum, reading) => sum + reading[key], 0);
    const agents = new Set(own.flatMap((reading) => reading.agents)).size;
    return `Read ${counted(own.length, "trace")} as ${format}: ${counted(agents, "agent")}, ${counted(total("calls"), "call")}, ${counted(total("messages"), "message")}.`;
  });
}

/** Gathers what was passed over or guessed in traces, so that each cause gets one warning. */
export class ReadingWarnings {
  readonly #causes = new Map<string, { first: string; traces: number }>();

  add({ gaps }: Trace, where: string): void {
    for (const gap of gaps) {
      if (!isUnread(gap) && !gap.what.startsWith(`${UNKNOWN_SPEAKER} `)) continue;
      const cause = `${gap.what}: ${gap.why}`;
      const { first = where, traces = 0 } = this.#causes.get(cause) ?? {};
      this.#causes.set(cause, { first, traces: traces + 1 });
    }
  }

  warnings(): string[] {
    return [...this.#causes].map(
      ([cause, { first, traces }]) => `${first}${traces > 1 ? ` and ${traces - 1} more` : ""}: ${cause}.`,
    );
  }
}
