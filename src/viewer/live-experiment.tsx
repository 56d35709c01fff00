import { randomUUID } from "node:crypto";
import { messageOf } from "../formats/errors.ts";
import { sha256 } from "../formats/hash.ts";
import { type Plan, readPlan } from "../reports/read-results.ts";
import { ExperimentPage } from "./experiment/experiment-page.tsx";
import { runsHrefAt } from "./run-filter.ts";
import { RunIndex } from "./run-index.ts";
import type { RunRow } from "./run-rows.ts";
import { type FigureOptions, type Snapshot, snapshotOf } from "./snapshot.ts";

/** A refresh that took no longer than this, in milliseconds, is worth waiting for before a page. */
const QUICK = 250;
/** How long the first refresh, and a later one, may go on checking evidence, from its start. The rest is checked meanwhile. */
const PATIENCE = { first: 2000, later: 100 };
/** A slow refresh rests this many times its own length, which leaves the cores to a running sweep. */
const REST = 4;

/** A folder's runs and figures as they last stood. Pages are served from this, so their cost does not grow with it. */
export class LiveExperiment {
  readonly index: RunIndex;
  rows: RunRow[] = [];
  progress: Snapshot["progress"];
  prices: Plan["prices"] = {};
  /** The experiment page, drawn once for each change of the runs. */
  html = "";
  /** Why the last refresh failed, if it did. */
  problem?: string;
  readonly #options: FigureOptions;
  /** Revisions count from zero in each viewer, so a page left open must not take a new viewer's for its own. */
  readonly #id = randomUUID();
  #state = "";
  #refreshing?: Promise<void>;
  #last = { took: 0, ended: 0 };

  private constructor(dir: string, options: FigureOptions) {
    this.index = new RunIndex(dir);
    this.#options = options;
  }

  static async open(dir: string, options: FigureOptions): Promise<LiveExperiment> {
    const experiment = new LiveExperiment(dir, options);
    await experiment.#refresh(PATIENCE.first);
    // A small experiment's first refresh is mostly warming up, and says little of the next.
    if (experiment.rows.length <= 200) experiment.#last.took = 0;
    return experiment;
  }

  /** Changes when a page that follows the experiment would. */
  get version(): string {
    return `${this.#id} ${this.#state} ${this.index.unchecked.length > 0} ${this.problem !== undefined}`;
  }

  /** Catches up with the folder: at once if that is quick, and otherwise in the background when it is due. */
  async catchUp(): Promise<void> {
    const { took, ended } = this.#last;
    if (took > QUICK && performance.now() - ended < REST * took) return;
    this.#refreshing ??= this.#refresh(PATIENCE.later, took > QUICK)
      .then(
        () => undefined,
        (error) => messageOf(error),
      )
      .then((problem) => {
        this.problem = problem;
        this.#refreshing = undefined;
      });
    if (took <= QUICK) await this.#refreshing;
  }

  async #refresh(patience: number, afterThePage = false): Promise<void> {
    if (afterThePage) await new Promise((resolve) => setTimeout(resolve, QUICK).unref());
    const began = performance.now();
    await this.index.scan();
    await this.index.check(Math.max(0, began + patience - performance.now()));
    const { entries, dir, name, revision } = this.index;
    const plan = readPlan(dir, this.#options.pricesFile);
    const state = sha256(JSON.stringify([revision, plan.prices, [...(plan.wanted ?? [])]]));
    if (state !== this.#state) {
      const snapshot = snapshotOf(entries, plan, this.#options);
      this.html = String(<ExperimentPage name={name} snapshot={snapshot} runs={runsHrefAt("/runs")} />);
      this.rows = snapshot.rows;
      this.progress = snapshot.progress;
      this.prices = plan.prices;
      this.#state = state;
    }
    this.#last = { took: performance.now() - began, ended: performance.now() };
  }
}
