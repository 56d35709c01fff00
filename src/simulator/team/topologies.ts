import { didYouMean, InputError } from "../../formats/errors.ts";
import { BOARD } from "../../formats/policy.ts";
import { shuffled } from "../../formats/random.ts";
import { neighboursOf, type Team } from "../../formats/run.ts";
import type { Graph, Settings, TOPOLOGIES } from "../../formats/settings.ts";
import type { Task } from "../../formats/task.ts";
import { membersOf } from "./members.ts";

type Edges = Team["edges"];

/** `others` come in an order drawn from the seed. */
const EDGES: Record<(typeof TOPOLOGIES)[number], (lead: string, others: string[]) => Edges> = {
  single: () => [],
  hub: (lead, others) => others.toSorted().map((other) => [lead, other]),
  chain: (lead, others) => others.map((other, at) => [others[at - 1] ?? lead, other]),
  mesh: (lead, others) =>
    [lead, ...others.toSorted()].flatMap((a, at, all) => all.slice(at + 1).map((b): Edges[number] => [a, b])),
  tree: (lead, others) => {
    const subLeads = others.length < 3 ? 1 : Math.max(2, Math.ceil(others.length / 4));
    return others.map((other, at) => [at < subLeads ? lead : (others[at % subLeads] as string), other]);
  },
  blackboard: (lead, others) => [lead, ...others.toSorted()].map((member) => [member, BOARD]),
};

/** The team that works a task under these settings. Refuses a graph that does not fit the task. */
export function formTeam(
  task: Task,
  { topology, teamSize, seed }: Pick<Settings, "topology" | "teamSize" | "seed">,
): Team {
  const members = membersOf(task, topology === "single" ? 1 : teamSize, seed);
  const [lead, ...others] = members.map((member) => member.name) as [string, ...string[]];
  if (typeof topology !== "string") return fitGraph(topology, task, members);
  return { lead, members, edges: EDGES[topology](lead, shuffled(others, "places", task.id, seed)) };
}

function fitGraph(graph: Graph, task: Task, members: Team["members"]): Team {
  const names = members.map((member) => member.name);
  const fail = (problem: string): never => {
    throw new InputError(`The topology "${graph.name}" does not fit ${task.id}: ${problem}`);
  };
  // A place beyond the team's size stays empty, so that one graph serves teams of several sizes.
  const resolve = (name: string): string | undefined => {
    const place = name === "lead" ? "0" : /^member-([1-9]\d*)$/.exec(name)?.[1];
    if (place !== undefined) return names[Number(place)];
    const member = members.find(({ roles, name: own }) => own === name || roles.includes(name));
    return (
      member?.name ??
      fail(`it has no role "${name}".${didYouMean(name, names)} Its roles are ${names.join(", ")}.`)
    );
  };
  const lead = resolve(graph.lead) ?? fail(`its lead, ${graph.lead}, is beyond a team of ${names.length}.`);
  const edges = new Map<string, Edges[number]>();
  for (const edge of graph.edges) {
    const [a, b] = edge.map(resolve);
    if (a && b && a !== b) edges.set([a, b].sort().join(" "), [a, b]);
  }
  const team = { lead, members, edges: [...edges.values()] };
  const cutOff = names.filter((name) => routeBetween(team, lead, name) === undefined);
  if (cutOff.length > 0) fail(`no edges lead from ${lead} to ${cutOff.join(", ")}.`);
  return team;
}

/** The addresses along a shortest route, without `from`. Undefined if there is none. */
export function routeBetween(team: Team, from: string, to: string): string[] | undefined {
  const routes = new Map<string, string[]>([[from, []]]);
  for (const [at, route] of routes) {
    if (at === to) return route;
    for (const next of neighboursOf(team, at)) if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return undefined;
}

export function hasBoard(team: Team): boolean {
  return team.edges.some((edge) => edge.includes(BOARD));
}
