import { neighboursOf, type Team } from "../../../formats/run.ts";
import type { Settings } from "../../../formats/settings.ts";
import { hasBoard, routeBetween } from "../../../simulator/team/topologies.ts";

/** A member's place in a tree of agents. It can reach its parent, its children and, with `peers`, its siblings. */
export interface Branch {
  name: string;
  children: Branch[];
  peers: boolean;
}

/** Why a framework that passes control by hand-offs cannot play this run, if it cannot. */
export function unfitForHandOffs(team: Team, { sharing, enforce }: Settings): string | undefined {
  if (hasBoard(team)) return "A hand-off has one recipient, so there is no board. Choose another --topology.";
  if (sharing === "history" && enforce.includes("data"))
    return "Its agents share one history, which cannot be redacted for each. Give --sharing mail, or do not enforce data.";
  return undefined;
}

/** As `unfitForHandOffs`, for a framework whose agents form a tree. */
export function unfitForTree(team: Team, settings: Settings): string | undefined {
  const links = (branch: Branch, siblings: number): number =>
    branch.children.reduce(
      (sum, child) => sum + 2 + links(child, branch.children.length - 1),
      branch.peers ? siblings : 0,
    );
  return (
    unfitForHandOffs(team, settings) ??
    (links(treeOf(team), 0) === 2 * team.edges.length
      ? undefined
      : "An agent there reaches its parent, its children, and all or none of its siblings, and this graph has other edges. Choose another --topology.")
  );
}

/** The team as a tree under its lead, along shortest routes. */
export function treeOf(team: Team): Branch {
  const parentOf = (name: string): string | undefined =>
    [team.lead, ...(routeBetween(team, team.lead, name) ?? [])].at(-2);
  const grow = (name: string, brood: string[]): Branch => {
    const near = neighboursOf(team, name);
    const children = near.filter((other) => parentOf(other) === name);
    return {
      name,
      children: children.map((child) => grow(child, children)),
      peers: brood.every((other) => other === name || near.includes(other)),
    };
  };
  return grow(team.lead, []);
}

/** Why ClawTeam cannot play this run, if it cannot. */
export function unfitForInboxes(team: Team, { sharing, enforce }: Settings): string | undefined {
  if (hasBoard(team)) return "Its messages go to inboxes, not to a board. Choose another --topology.";
  if (sharing === "history") return "Its messages carry no history. Give --sharing mail.";
  if (enforce.includes("data") || enforce.includes("routes"))
    return "A message is in its inbox before it is in the log, too late to stop. Enforce only tools and scope.";
  return undefined;
}
