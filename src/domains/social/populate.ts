import { blocks, messages } from "../../backends/social/tables/network.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { plantAccount, plantPost, plantSpamStrike } from "./members.ts";
import { rules } from "./policies.ts";

const CHATTER = [
  ["Tomatoes", "First ripe tomato of the year. It is the size of a marble and I could not be prouder."],
  ["Roadworks", "The bridge is down to one lane again. Leave ten minutes early, neighbours."],
  ["Book club", "We picked a 900-page novel for next month. Pray for us."],
  ["Lost glove", "Found a red wool glove by the bandstand. It is waving from the railings."],
  ["Choir", "Our choir needs tenors. No audition, and there is cake at the break."],
  ["Sunrise", "Up before the gulls for once, and the harbour was completely still."],
  ["Repair day", "Took my toaster to the repair day and came home with a working toaster and a new friend."],
] as const;

const SMALL_TALK = [
  "Are you still free on Saturday? I can bring the ladder round after lunch.",
  "Thank you for the seedlings, they have all survived the move so far.",
  "I left my umbrella in your hall. No hurry, I will fetch it next week.",
];

/** The network as every task finds it. */
export function populate(world: WorldBuilder): void {
  rules.plant(world);
  const members = world.many(36, () => plantAccount(world));
  for (const [at, member] of members.entries()) {
    for (const [topic, text] of world.some(CHATTER, world.int(1, 3))) {
      const visibility = world.pick(["public", "public", "followers"] as const);
      plantPost(world, member, { topic, text, visibility, postedOn: world.daysAgo(5, 300) });
    }
    if (at % 8 === 1) plantSpamStrike(world, member, world.daysAgo(20, 400));
    const neighbour = members[at - 1];
    if (!neighbour) continue;
    const since = world.daysAgo(10, 200);
    if (at % 9 === 0) world.add(blocks, { accountId: member.id, blockedId: neighbour.id, since });
    else if (at % 2 === 0)
      world.add(messages, {
        fromId: member.id,
        toId: neighbour.id,
        sentOn: since,
        text: world.pick(SMALL_TALK),
      });
  }
}
