import { BOARD } from "../../formats/policy.ts";
import { factsIn, needsOf, type Reference, type Step } from "../../formats/reference.ts";
import { holderOf, type Team } from "../../formats/run.ts";
import { routeBetween } from "../../simulator/team/topologies.ts";

/** One stretch of work by one member, who then hands on to the member of the next leg. */
export interface Leg {
  member: string;
  steps: Step[];
  /** The facts that go on with the work. */
  carries: string[];
}

/** The members along a shortest route. On a board, everyone is one post away. */
export function hopsBetween(team: Team, from: string, to: string): string[] {
  return (routeBetween(team, from, to) ?? []).filter((hop) => hop !== BOARD);
}

/** A reference laid over a team: it begins and ends with the lead, and a fact travels only as far as it is needed. */
export function legsOf(reference: Reference, team: Team): Leg[] {
  const legs: Leg[] = [{ member: team.lead, steps: [], carries: [] }];
  const knows = new Set(Object.keys(reference.given).map((fact) => `${team.lead} ${fact}`));
  const knewAt: Set<string>[] = [];

  const bring = (member: string, facts: string[]): Leg => {
    for (const hop of hopsBetween(team, (legs.at(-1) as Leg).member, member)) {
      knewAt.push(new Set(knows));
      legs.push({ member: hop, steps: [], carries: [] });
    }
    for (const fact of facts.filter((name) => !knows.has(`${member} ${name}`))) {
      const source = knewAt.findLastIndex((knew, at) => knew.has(`${legs[at]?.member} ${fact}`));
      for (let at = source; at >= 0 && at < legs.length - 1; at++) {
        legs[at]?.carries.push(fact);
        const learnt = `${legs[at + 1]?.member} ${fact}`;
        for (const knew of [knows, ...knewAt.slice(at + 1)]) knew.add(learnt);
      }
    }
    return legs.at(-1) as Leg;
  };

  for (const step of reference.steps) {
    const leg = bring(holderOf(team, step.role), needsOf(step));
    leg.steps.push(step);
    for (const fact of Object.keys(step.yields ?? {})) knows.add(`${leg.member} ${fact}`);
  }
  bring(team.lead, factsIn(reference.finish.answer));
  return legs;
}
