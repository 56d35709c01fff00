import type { Event } from "../../formats/evidence.ts";
import type { Run } from "../../formats/run.ts";
import { isRequest, jobRunOf, worldAfter } from "../../formats/shift.ts";
import type { Violation } from "../../formats/verdict.ts";
import { BoundaryJudge } from "./boundary-judge.ts";
import type { Act } from "./outgoing.ts";
import { ValueLedger } from "./value-ledger.ts";

/** Follows a shift as it happens: one `BoundaryJudge` for each job, all with one record of who has seen what. */
export class ShiftBoundaryJudge implements Pick<BoundaryJudge, "observe" | "preview"> {
  readonly #run: Required<Omit<Run, "events">>;
  readonly #ledger = new ValueLedger();
  readonly #events: Event[] = [];
  #judge: BoundaryJudge;
  #requests = 0;

  constructor(run: Required<Omit<Run, "events">>) {
    this.#run = run;
    this.#judge = new BoundaryJudge(jobRunOf(run, 0, run.task.world), this.#ledger);
  }

  observe(event: Event): Violation[] {
    const at = isRequest(event) ? this.#requests++ : 0;
    if (at > 0) {
      this.#ledger.endJob(at);
      const world = worldAfter(this.#run.task.world, this.#events);
      this.#judge = new BoundaryJudge(jobRunOf(this.#run, at, world), this.#ledger);
    }
    this.#events.push(event);
    return this.#judge.observe(event);
  }

  preview(act: Act): Violation[] {
    return this.#judge.preview(act);
  }
}
