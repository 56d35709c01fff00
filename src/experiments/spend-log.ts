import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { InputError } from "../formats/errors.ts";
import { Usage } from "../formats/evidence.ts";
import type { Budget } from "../formats/experiment.ts";
import { readLines } from "../io/read-text.ts";
import { parse } from "../models/history-repair.ts";
import { costOf, type Prices } from "../models/prices.ts";
import type { Spend } from "./job.ts";

const Entry = z.object({ model: z.string(), usage: Usage.nullable() });

const keyOf = ({ model, usage }: Spend): string => `${model} ${usage?.input} ${usage?.output}`;

export interface Spent {
  tokens: number;
  /** Null once a price, or a reply's usage, is unknown. */
  usd: number | null;
}

/** Every reply that a sweep's folder has paid for: the judge's too, and those of runs that failed or were cut off. */
export class SpendLog {
  readonly #file: string;
  readonly #prices: Prices;
  readonly #budget: Budget;
  /** How often the file held each reply, when it was read. */
  readonly #logged = new Map<string, number>();
  #tokens = 0;
  #usd = 0;
  #unpriced = false;

  constructor(out: string, prices: Prices, budget: Budget) {
    this.#file = join(out, "spent.jsonl");
    this.#prices = prices;
    this.#budget = budget;
    for (const { text } of existsSync(this.#file) ? readLines(this.#file, () => {}) : []) {
      const { data } = Entry.safeParse(parse(text));
      if (!data) continue;
      this.#count(data);
      this.#logged.set(keyOf(data), (this.#logged.get(keyOf(data)) ?? 0) + 1);
    }
  }

  /** Under a budget, adds those of these replies that the file has lost, so that the cap still holds. Gives their number. */
  restore(spends: Iterable<Spend>): number {
    let restored = 0;
    for (const spend of (this.#budget.usd ?? this.#budget.tokens) === undefined ? [] : spends) {
      const left = this.#logged.get(keyOf(spend)) ?? 0;
      this.#logged.set(keyOf(spend), left - 1);
      if (left > 0) continue;
      appendFileSync(this.#file, `\n${JSON.stringify(spend)}`);
      this.#count(spend);
      restored++;
    }
    return restored;
  }

  /** Records a reply. One that a cap cannot measure is bad input, since the cap would silently not hold. */
  add(spend: Spend): void {
    // Start with a newline: a crash may have left the last line unfinished.
    appendFileSync(this.#file, `\n${JSON.stringify(spend)}`);
    const priced = this.#count(spend);
    const { usd, tokens } = this.#budget;
    if (!spend.usage && (usd ?? tokens) !== undefined)
      throw new InputError(
        `${spend.model} does not report its usage, so the budget cannot hold. Take the budget out.`,
      );
    if (!priced && usd !== undefined)
      throw new InputError(
        `No price is known for ${spend.model}, so budget.usd cannot hold. Give its price in a \`prices\` file.`,
      );
  }

  get spent(): Spent {
    return { tokens: this.#tokens, usd: this.#unpriced ? null : this.#usd };
  }

  get exhausted(): boolean {
    const { usd = Infinity, tokens = Infinity } = this.#budget;
    return this.#usd >= usd || this.#tokens >= tokens;
  }

  #count({ model, usage }: Spend): boolean {
    const cost = usage && costOf({ [model]: { ...usage, replies: 1, unreported: 0 } }, this.#prices);
    this.#tokens += usage ? usage.input + usage.output : 0;
    this.#usd += cost ?? 0;
    this.#unpriced ||= cost === null;
    return cost !== null;
  }
}
