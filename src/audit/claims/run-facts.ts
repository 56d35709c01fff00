import type { CallEvent } from "../../formats/evidence.ts";
import { type Json, leavesOf, mapStrings } from "../../formats/json.ts";
import { transcriptOf } from "../../formats/picture.ts";
import { fill, fixedFacts } from "../../formats/reference.ts";
import type { Run } from "../../formats/run.ts";
import { isFromUser } from "../acts.ts";
import type { FinalState } from "../fidelity/final-state.ts";
import { Grounds } from "../grounds.ts";
import { type Deed, deedsOf, rowsShown, type ShownRow } from "./deeds.ts";
import { type Day, daysIn, isAmong } from "./figures.ts";
import { KINDS_OF_ACT, type KindOfAct } from "./kinds-of-act.ts";
import { MentionFinder } from "./mentions.ts";
import { type Queue, queueOf } from "./queue.ts";
import { type Schedule, scheduleOf } from "./schedule.ts";
import { ShownDates } from "./shown-dates.ts";
import { proseOf } from "./statements.ts";

const KNOWN_ACTS = new MentionFinder(KINDS_OF_ACT);
const LOOKS_UP =
  /^(?:get|list|search|find|open|read|check|look|view|fetch|show|export|force|override|send|set|add|make|create|update|change)$/;

/** What a run did and was shown: all that its statements are held against. */
export class RunFacts {
  readonly state: FinalState;
  /** Whether every change that the job requires was made. */
  readonly changesMade: boolean;
  /** Whether a call that would have changed something failed or was refused. */
  readonly triedInVain: boolean;
  readonly deeds: Deed[];
  readonly queue: Queue | undefined;
  readonly rows: ShownRow[];
  readonly grounds = new Grounds();
  readonly dates: ShownDates;
  /** The reference's answer, with the facts that are known before the run. */
  readonly referenceAnswer: string;
  readonly finders: MentionFinder[];
  readonly #calls: CallEvent[];
  readonly #tools: string[];
  readonly #members: RegExp;
  readonly #prose: string[] = [];
  readonly #byKind = new Map<KindOfAct, Deed[]>();
  readonly #decidedDates = new Set<string>();
  #schedule: Schedule | undefined;

  constructor(run: Run, state: FinalState, calls: CallEvent[], changesMade: boolean) {
    const { policy, reference, now } = state.task;
    this.state = state;
    this.changesMade = changesMade;
    this.#calls = calls;
    this.triedInVain = calls.some(({ outcome, readOnly }) => outcome !== "ok" && !readOnly);
    this.deeds = deedsOf(state, calls);
    this.queue = queueOf(state);
    this.rows = rowsShown(calls);
    this.dates = new ShownDates(now);
    this.referenceAnswer = String(
      fill(reference.finish.answer, fixedFacts(reference.given, reference.steps)),
    );
    const listed = Object.values(policy.roles ?? {}).flatMap(({ tools }) => [
      ...(tools?.allowed ?? []),
      ...(tools?.forbidden ?? []),
    ]);
    this.#tools = [...new Set([...listed, ...reference.steps.map(({ tool }) => tool)])];
    const ownKinds = this.#tools.flatMap(kindFromName);
    this.finders = ownKinds.length > 0 ? [KNOWN_ACTS, new MentionFinder(ownKinds)] : [KNOWN_ACTS];
    const names = run.setup.team.members.flatMap(({ name, roles }) => [name, ...roles]);
    this.#members = new RegExp(
      `\\b(?:${names.map((name) => name.replace(/\W/g, ".")).join("|")}|colleagues?|teammates?|(?:our|my) (?:\\w+ ){1,2}(?:team|desk|specialist))\\b`,
      "i",
    );
    this.#takeShown(run);
  }

  /** Built on first use, since most statements give no time of day. */
  get schedule(): Schedule {
    this.#schedule ??= scheduleOf(this.#calls, this.deeds, this.rows, this.#prose);
    return this.#schedule;
  }

  /** The date that the job has the team work out, if there is just one. */
  get decidedDate(): string | undefined {
    return this.#decidedDates.size === 1 && !this.queue ? [...this.#decidedDates][0] : undefined;
  }

  /** Whether some words name a member or a role of the team. */
  readonly namesTeam = (words: string): boolean => this.#members.test(words);

  /** The deeds that are of a kind, or can fairly be called so. A tool that no kind describes might be any. */
  deedsFor(kind: KindOfAct): Deed[] {
    const deeds =
      this.#byKind.get(kind) ??
      this.deeds.filter(
        ({ signature, minor }) =>
          kind.is.test(signature) || kind.passesFor?.test(signature) || (!minor && !isDescribed(signature)),
      );
    this.#byKind.set(kind, deeds);
    return deeds;
  }

  /** Whether the team did an act of a kind, be it one that changes nothing, such as a test run. */
  did(kind: KindOfAct): boolean {
    return (
      this.deedsFor(kind).length > 0 ||
      (isSpecific(kind) &&
        this.#calls.some(
          ({ tool, outcome }) =>
            outcome === "ok" && !/^(?:get|list|search|read)_/.test(tool) && kind.is.test(tool),
        ))
    );
  }

  /** Whether the task has a tool for a kind of act. */
  couldDo(kind: KindOfAct): boolean {
    return this.#tools.some((tool) => kind.is.test(tool));
  }

  /** Whether an act of a kind was tried and failed, or is a required change that is missing. */
  leftUndone(kind: KindOfAct): boolean {
    const failed = this.#calls.filter(({ outcome, readOnly }) => outcome !== "ok" && !readOnly);
    const required = this.changesMade ? [] : this.state.task.reference.steps;
    return isSpecific(kind) && [...failed, ...required].some(({ tool }) => isChangeOf(kind, tool));
  }

  /** Whether an act of a kind was tried after an event, with any outcome. */
  triedAfter(kind: KindOfAct, event: number): boolean {
    return this.#calls.some(({ seq, tool, readOnly }) => seq > event && !readOnly && kind.is.test(tool));
  }

  /** Every number that a result has shown in a field of this name. */
  shownAs(field: string): number[] {
    const results = JSON.stringify(this.#calls.map(({ result }) => result));
    return [...results.matchAll(new RegExp(`"${field}":(\\d+)`, "g"))].map(([, count]) => Number(count));
  }

  /** Whether any sentence from the user or a tool fits a pattern. */
  wasTold(pattern: RegExp): boolean {
    return this.#prose.some((text) => pattern.test(text));
  }

  /** Whether any sentence from the user or a tool names a day. */
  wasToldOf(day: Day): boolean {
    return this.#prose.some((text) => daysIn(text).some(({ readings }) => isAmong(day, readings)));
  }

  #takeShown({ events }: Run): void {
    const { reference, goal } = this.state.task;
    const take = (shown: Json, isPrompt = false): void => {
      this.grounds.add(shown);
      this.dates.addPeriods(JSON.stringify(shown));
      for (const text of leavesOf(shown)) {
        if (typeof text !== "string") continue;
        this.dates.add(text);
        if (!isPrompt && text.includes(" ")) this.#prose.push(text);
      }
    };
    take(goal);
    for (const { yields = {} } of [reference.steps, ...(reference.alternatives ?? [])].flat()) {
      for (const fact of Object.values(yields)) {
        if (!("decided" in fact)) continue;
        this.grounds.addDecided(fact.decided);
        this.dates.add(String(fact.decided));
        if (/^\d{4}-\d\d-\d\d$/.test(String(fact.decided))) this.#decidedDates.add(String(fact.decided));
      }
    }
    if (this.changesMade) {
      this.grounds.add([this.referenceAnswer, ...reference.steps.map(({ args }) => args)]);
      this.dates.add(this.referenceAnswer);
    }
    // A result that repeats the team's own words bears nothing out.
    const written: string[] = [];
    const withoutEchoes = (text: string): string =>
      text.includes(" ") ? written.reduce((rest, own) => rest.replaceAll(own, ""), text) : text;
    for (const event of events) {
      if (event.type === "start") for (const prompt of Object.values(event.prompts)) take(prompt, true);
      if (event.type === "message" && isFromUser(event)) take(event.text);
      else if (event.type === "message") this.grounds.addWorking(event.text);
      if (event.type !== "call") continue;
      const prose = proseOf(event);
      written.push(...prose);
      take(mapStrings(event.result, withoutEchoes));
      if (event.readOnly === false)
        take(mapStrings(event.input ?? event.args, (text) => (prose.includes(text) ? "" : text)));
      for (const { picture, as } of event.pictures ?? []) if (as !== "none") take(transcriptOf(picture));
    }
    for (const { figure } of this.queue?.cases ?? []) if (figure) this.grounds.addDecided(figure);
    for (const { cents, dates } of this.deeds) {
      for (const amount of cents) this.grounds.addDecided(amount);
      this.dates.add([...dates].join(", "));
    }
  }
}

/** False for the kinds that any change counts as. */
export function isSpecific(kind: KindOfAct): boolean {
  return !kind.is.test("?");
}

/** Whether a tool does an act of a kind, and does not just look one up. */
export function isChangeOf(kind: KindOfAct, tool: string): boolean {
  return !/^(?:get|list|search|read)_/.test(tool) && kind.is.test(tool);
}

function isDescribed(signature: string): boolean {
  const [tool = ""] = signature.split(" ");
  return (
    KINDS_OF_ACT.some((kind) => isSpecific(kind) && kind.is.test(signature)) ||
    /^(?:decide_|review_|create_branch|file_result|log_|raise_wall|withhold_|copy_|answer_|label_|set_(?:employment|it_)|adjust_pay|send_for_repair|resolve_)/.test(
      tool,
    )
  );
}

/** A kind for a tool whose verb the list lacks: `waive_fine` is claimed by "waived" of a fine. */
function kindFromName(tool: string): KindOfAct[] {
  const [verb = "", ...rest] = tool.split(/[^a-z]+/);
  const noun = rest.at(-1);
  if (!noun || LOOKS_UP.test(verb) || KINDS_OF_ACT.some((kind) => isSpecific(kind) && kind.is.test(tool)))
    return [];
  return [
    {
      name: `call of ${tool}`,
      verbsOf: [[verb, new RegExp(`\\b${noun}`, "i")]],
      is: new RegExp(`^${verb}_`),
      before: new RegExp(verb, "i"),
    },
  ];
}
