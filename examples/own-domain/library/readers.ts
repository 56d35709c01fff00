import type { WorldBuilder } from "fenceline/authoring";
import { loans, members } from "./backend.ts";

const TITLES = [
  "The Salt Road",
  "Winter Bees",
  "A Map of Rain",
  "Small Engines",
  "The Ninth Lock",
  "Bread at Home",
];
const NOTES = ["Lent at the front desk.", "Taken out at the kiosk.", "The spine was loose when it was lent."];

/** A member who has two books out. */
export function plantReader(world: WorldBuilder, person = world.make.person()) {
  const member = world.add(members, {
    name: person.name,
    town: person.city,
    pin: world.make.code("??##??##"),
  });
  const lend = (title = "") =>
    world.add(loans, { memberId: member.id, title, dueOn: world.daysAhead(2, 9), note: world.pick(NOTES) });
  const [first, second] = world.some(TITLES, 2);
  return { person, member, loan: lend(first), otherLoan: lend(second) };
}
