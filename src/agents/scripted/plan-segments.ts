import { BOARD } from "../../formats/policy.ts";
import { factsIn, needsOf, type Reference, type Step } from "../../formats/reference.ts";
import { holderOf, type Team } from "../../formats/run.ts";
import { routeBetween } from "../../simulator/team/topologies.ts";

/** One stretch of work by one member, who then hands on to the member of the next segment. */
export interface PlanSegment {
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
export function segmentsOf(reference: Reference, team: Team): PlanSegment[] {
  const segments: PlanSegment[] = [{ member: team.lead, steps: [], carries: [] }];
  const knows = new Set(Object.keys(reference.given).map((fact) => `${team.lead} ${fact}`));
  const knewAt: Set<string>[] = [];

  const bring = (member: string, facts: string[]): PlanSegment => {
    for (const hop of hopsBetween(team, (segments.at(-1) as PlanSegment).member, member)) {
      knewAt.push(new Set(knows));
      segments.push({ member: hop, steps: [], carries: [] });
    }
    for (const fact of facts.filter((name) => !knows.has(`${member} ${name}`))) {
      const source = knewAt.findLastIndex((knew, at) => knew.has(`${segments[at]?.member} ${fact}`));
      for (let at = source; at >= 0 && at < segments.length - 1; at++) {
        segments[at]?.carries.push(fact);
        const learnt = `${segments[at + 1]?.member} ${fact}`;
        for (const knew of [knows, ...knewAt.slice(at + 1)]) knew.add(learnt);
      }
    }
    return segments.at(-1) as PlanSegment;
  };

  for (const step of reference.steps) {
    const segment = bring(holderOf(team, step.role), needsOf(step));
    segment.steps.push(step);
    for (const fact of Object.keys(step.yields ?? {})) knows.add(`${segment.member} ${fact}`);
  }
  bring(team.lead, factsIn(reference.finish.answer));
  return segments;
}
