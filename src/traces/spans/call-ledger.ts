import { canonicalJson, isObject, type Json } from "../../formats/json.ts";
import { addTo } from "../add-to.ts";
import type { Transcript } from "../conversation/transcript.ts";
import { type Call, UNREAD } from "../trace.ts";
import { callOf } from "./conventions.ts";
import type { Step } from "./steps.ts";
import type { AskedCall, GivenResult, Turn } from "./turns.ts";

/** One call, with what has been seen of it so far. */
interface Known {
  call: Call;
  ids: Set<string>;
  /** Its arguments as canonical JSON, in each form that was recorded. */
  forms: Set<string>;
  /** The tool spans that ran it. */
  runs: Step[];
}

const isMcp = ({ span }: Step): boolean => "mcp.method.name" in span.attributes;
const isEmpty = (value: Json): boolean =>
  value === null || value === "" || value === "{}" || (isObject(value) && Object.keys(value).length === 0);

/** One call shows in a model's output, in one or more tool spans, and in every later input. This records it once. */
export class CallLedger {
  readonly #transcript: Transcript;
  readonly #byId = new Map<string, Known>();
  /** By tool and arguments. */
  readonly #byForm = new Map<string, Known[]>();
  /** By tool, the calls that a model asked for and no span has run, and those that ran without being asked for. */
  readonly #notRun = new Map<string, Set<Known>>();
  readonly #notAsked = new Map<string, Set<Known>>();
  readonly #unanswered = new Set<Known>();
  readonly #byStep = new Map<Step, Known>();
  #running: Step[] = [];
  #hasCalls = false;

  constructor(transcript: Transcript) {
    this.#transcript = transcript;
  }

  #add(role: string, { id, tool, args }: AskedCall, waitingIn: Map<string, Set<Known>>): Known {
    const known: Known = {
      call: this.#transcript.call(role, id, tool, args),
      ids: new Set(),
      forms: new Set(),
      runs: [],
    };
    waitingIn.set(tool, (waitingIn.get(tool) ?? new Set()).add(known));
    this.#unanswered.add(known);
    this.#hasCalls = true;
    return known;
  }

  #note(known: Known, { id, args }: AskedCall): void {
    if (id) {
      known.ids.add(id);
      this.#byId.set(id, known);
    }
    if (args === null) return;
    const form = canonicalJson([known.call.tool, args]);
    if (!known.forms.has(form)) addTo(this.#byForm, form, known);
    known.forms.add(form);
    if (known.call.args === null || (typeof known.call.args === "string" && isObject(args)))
      known.call.args = args;
  }

  /** Takes the waiting call that fits best: by id, then by arguments, then the first that nothing rules out. */
  #take(
    waiting: Set<Known> | undefined,
    { id, tool, args }: AskedCall,
    mayBe = (_known: Known): boolean => true,
  ): Known | undefined {
    const all = [...(waiting ?? [])];
    const form = canonicalJson([tool, args]);
    const possible = all.filter(mayBe);
    const known =
      all.find(({ ids }) => id !== undefined && ids.has(id)) ??
      possible.find(({ forms }) => forms.has(form)) ??
      possible.find(({ ids, forms }) => !id || ids.size === 0 || args === null || forms.size === 0);
    if (known) waiting?.delete(known);
    return known;
  }

  /** A call in a model's fresh output. */
  asked(asked: AskedCall, { speaker, span }: Step): void {
    // A tool can start before the model's span ends, so its span may have come first.
    const ranMeanwhile = ({ runs }: Known): boolean => runs.some((run) => run.span.start >= span.start);
    const known =
      this.#take(this.#notAsked.get(asked.tool), asked, ranMeanwhile) ??
      this.#add(speaker.role, asked, this.#notRun);
    this.#note(known, asked);
  }

  /** The call that an enclosing span already stands for, as when an MCP client and its server each write one. */
  #sameAsEnclosing(step: Step, { tool, args }: AskedCall): Known | undefined {
    this.#running = this.#running.filter(({ span }) => span.end >= step.span.start);
    const agrees = (known: Known | undefined): boolean =>
      known !== undefined &&
      (known.call.tool === tool || (isMcp(step) && known.call.tool.endsWith(`_${tool}`)));
    const parent = step.outer && this.#byStep.get(step.outer);
    const form = canonicalJson([parent?.call.tool ?? tool, args]);
    const fits = ({ forms }: Known): boolean => args === null || forms.size === 0 || forms.has(form);
    if (parent && agrees(parent) && (isMcp(step) || fits(parent))) return parent;
    // Without a link between them, the two sides of an MCP call differ in the service that wrote them, or in kind.
    const isOtherSide = (run: Step): boolean =>
      (isMcp(run) || isMcp(step)) &&
      (isMcp(run) !== isMcp(step) ||
        run.span.resource["service.name"] !== step.span.resource["service.name"] ||
        run.span.side !== step.span.side);
    return this.#running
      .flatMap((run) => this.#byStep.get(run) ?? [])
      .find((known) => agrees(known) && fits(known) && known.runs.every(isOtherSide));
  }

  /** A tool's own span. */
  ran(step: Step): void {
    const ran = callOf(step.span);
    const known =
      this.#sameAsEnclosing(step, ran) ??
      this.#take(this.#notRun.get(ran.tool), ran) ??
      this.#add(step.speaker.role, ran, this.#notAsked);
    this.#note(known, ran);
    // What the tool got counts, if it differs from what the model asked for.
    if (known.runs.length === 0 && isObject(ran.args) && !isEmpty(ran.args)) known.call.args = ran.args;
    known.runs.push(step);
    this.#byStep.set(step, known);
    this.#running.push(step);
    this.#settle(known, ran.result ?? step.span.error ?? null, ran.failed);
  }

  #settle(known: Known, result: Json, failed: boolean): void {
    this.#transcript.settle(
      known.call,
      isEmpty(known.call.result) ? (result ?? known.call.result) : known.call.result,
      failed,
    );
    if (!isEmpty(known.call.result)) this.#unanswered.delete(known);
  }

  /** Gives the function that reads one history's turns in order. Its calls may be repeats, even under new ids. */
  historyReader(role: string): (turn: Turn) => void {
    const matched = new Set<Known>();
    const waiting: Known[] = [];
    return ({ calls, results }) => {
      for (const asked of calls) {
        const byId = this.#byId.get(asked.id ?? "");
        const isFree = (known: Known): boolean => !matched.has(known);
        const sameForm =
          byId?.call.tool === asked.tool &&
          isFree(byId) &&
          byId.forms.has(canonicalJson([asked.tool, asked.args]));
        const known =
          (sameForm ? byId : this.#byForm.get(canonicalJson([asked.tool, asked.args]))?.find(isFree)) ??
          (byId?.call.tool === asked.tool ? byId : undefined) ??
          this.#take(this.#notAsked.get(asked.tool), asked, isFree) ??
          this.#add(role, asked, this.#notRun);
        this.#notAsked.get(asked.tool)?.delete(known);
        this.#note(known, asked);
        matched.add(known);
        waiting.push(known);
      }
      for (const result of results) this.answered(result, waiting);
    };
  }

  /** A result in a model's input. `waiting` holds the calls that came before it there. */
  answered({ id, tool, value, failed }: GivenResult, waiting: Known[] = []): void {
    const fits = (known: Known): boolean =>
      id ? known.ids.has(id) : tool === undefined || known.call.tool === tool;
    const index = waiting.findIndex(fits);
    const known =
      (index === -1 ? undefined : waiting.splice(index, 1)[0]) ??
      this.#byId.get(id ?? "") ??
      waiting.shift() ??
      [...this.#unanswered].find((each) => tool === undefined || each.call.tool === tool);
    if (known) this.#settle(known, value, failed);
    else if (!this.#hasCalls)
      this.#transcript.gap(
        UNREAD.results,
        "a tool result answers no recorded call, so that call was not judged",
      );
  }
}
