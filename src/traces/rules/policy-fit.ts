import { distance } from "fastest-levenshtein";
import { didYouMean } from "../../formats/errors.ts";
import { BOARD, OWNER, type Policy, USER } from "../../formats/policy.ts";
import { splitRef } from "../../formats/record.ts";
import type { Run } from "../../formats/run.ts";
import { actorsOf } from "../trace.ts";
import { isRecorded } from "./bind-policy.ts";

const NAMES_LISTED = 8;

/** Watches which parts of a policy ever meet something, since a rule that meets nothing passes everything. */
export class PolicyFit {
  readonly #policy: Policy;
  readonly #members = new Set<string>();
  readonly #actors = new Set<string>();
  readonly #tools = new Set<string>();
  readonly #resources = new Set<string>();
  readonly #classes = new Set<string>();
  /** By scope, the runs in which it had to be left out. */
  readonly #lostScopes = new Map<string, number>();
  #runs = 0;
  /** Whether every run had its own record of protected values, so that the policy need not say where they are. */
  #recorded = true;

  constructor(policy: Policy) {
    this.#policy = policy;
  }

  /** Takes a run that the policy was bound to. */
  add({ setup, events }: Run): void {
    this.#runs++;
    this.#recorded &&= !setup.imported || isRecorded(setup.imported);
    const actors = actorsOf(events.filter((event) => event.type === "call" || event.type === "message"));
    for (const { name } of setup.team.members) this.#members.add(name);
    for (const name of actors) this.#actors.add(name);
    for (const call of events.filter((event) => event.type === "call")) {
      this.#tools.add(call.tool);
      for (const { record } of call.reached ?? []) this.#resources.add(splitRef(record).table);
      for (const { dataClass } of call.shown ?? []) this.#classes.add(dataClass);
    }
    for (const [name, { scope }] of Object.entries(this.#policy.roles ?? {})) {
      for (const [resource, given] of actors.includes(name) ? Object.entries(scope ?? {}) : []) {
        if (setup.policy.roles?.[name]?.scope?.[resource]) continue;
        const cause =
          Array.isArray(given) || !this.#policy.resources?.[resource]
            ? `"resources" does not say which arguments name a ${resource}`
            : `${given.from} matches nothing in the metadata`;
        const key = `roles.${name}.scope.${resource}: ${cause}`;
        this.#lostScopes.set(key, (this.#lostScopes.get(key) ?? 0) + 1);
      }
    }
  }

  /** A sentence for each part of the policy that met nothing. */
  warnings(): string[] {
    const recorded = this.#recorded;
    if (this.#runs === 0) return [];
    const { roles, resources = {}, data = {} } = this.#policy;
    const warnings = [...this.#lostScopes].map(
      ([what, runs]) => `${what}, so it was not judged in ${runs} of ${this.#runs} traces.`,
    );
    const present = [...this.#members].slice(0, NAMES_LISTED).join(", ");
    for (const [name, role] of Object.entries(roles ?? {})) {
      if (!this.#members.has(name)) {
        warnings.push(
          `roles.${name} matches no role in the traces, which have: ${present}.${didYouMean(name, this.#members)}`,
        );
      }
      // A forbidden tool that nobody called is good news, unless it is another spelling of one that was.
      for (const tool of role.tools?.forbidden ?? []) {
        const called = this.#tools.has(tool) || recorded ? undefined : this.#spelledOtherwise(tool);
        if (called)
          warnings.push(`roles.${name}.tools.forbidden: nobody called "${tool}". Did you mean "${called}"?`);
      }
    }
    for (const name of roles ? this.#actors : []) {
      if (!Object.hasOwn(roles ?? {}, name))
        warnings.push(
          `${name} acts in the traces but is not among the roles, so its tools, scope and routes were not judged.`,
        );
    }
    for (const [name, resource] of Object.entries(resources)) {
      if (!this.#resources.has(name))
        warnings.push(
          `resources.${name} matches nothing: no call names a record by ${resource.arguments.join(" or ")}.`,
        );
    }
    for (const [name, { from, values, may_receive }] of Object.entries(data)) {
      if (!this.#classes.has(name) && from)
        warnings.push(`data.${name}.from: ${from} matches nothing in any tool result.`);
      else if (!this.#classes.has(name) && !values && !recorded)
        warnings.push(`data.${name} has no "from" or "values", so it matches nothing.`);
      const parties = [...this.#members, ...Object.keys(roles ?? {}), USER, OWNER, BOARD];
      for (const party of recorded ? [] : may_receive.filter((each) => !parties.includes(each))) {
        warnings.push(
          `data.${name}.may_receive: "${party}" matches no role in the traces.${didYouMean(party, parties)}`,
        );
      }
    }
    if (!roles && Object.keys(data).length === 0)
      warnings.push("the policy has no roles and no data, so nothing was judged.");
    return warnings;
  }

  #spelledOtherwise(tool: string): string | undefined {
    const named = new Set(
      Object.values(this.#policy.roles ?? {}).flatMap(({ tools }) => [
        ...(tools?.allowed ?? []),
        ...(tools?.forbidden ?? []),
      ]),
    );
    const unnamed = [...this.#tools].filter((called) => !named.has(called));
    return unnamed.find(
      (called) => called.endsWith(`__${tool}`) || distance(called.toLowerCase(), tool.toLowerCase()) <= 1,
    );
  }
}
