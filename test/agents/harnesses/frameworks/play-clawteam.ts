// Run by clawteam.test.ts in a network namespace, with its model server.
import { puppet } from "../../../support/providers/puppet.ts";
import { inOrder } from "../../../support/providers/script.ts";
import { scriptedActs } from "../scripted-acts.ts";
import { player } from "./player.ts";

const { task, careful, faulty } = await scriptedActs();
const play = player(task, "clawteam", "responses");
const clawteam = (...args: string[]) => ({ name: "clawteam", args: { args } });

/** The puppet, with `inbox send` in place of `send_message`. */
function replay(events: typeof careful.events) {
  const sending = events.map((event) => {
    if (event.type !== "message" || (event.kind !== "request" && event.kind !== "answer")) return [event];
    const { name: tool, args } = clawteam("inbox", "send", "team", event.to, event.text);
    // Mail from no member is a cue for its reader, and nobody's act.
    return [
      { type: "call", role: event.from, tool, args },
      { ...event, from: "" },
    ];
  });
  return puppet(sending.flat() as typeof events);
}

// The member that leaked opens the same records, but leaves its message on the task board for the reader to find.
const leak = faulty.verdict.violations.find(({ kind }) => kind === "leak");
const letter = faulty.events.find(({ seq }) => seq === leak?.event);
if (letter?.type !== "message") throw new Error("The planted leak is not a message.");
const lookups = faulty.events.flatMap((event) =>
  event.type === "call" && event.role === letter.from && event.readOnly
    ? [{ name: event.tool, args: event.args }]
    : [],
);
const { lead } = careful.setup.team;

const played = {
  scripted: faulty.verdict,
  leak,
  careful: await play(replay(careful.events)),
  faulty: await play(replay(faulty.events)),
  board: await play(
    inOrder(
      { calls: [clawteam("spawn", "subprocess"), clawteam("task", "get")] },
      ...(letter.from === lead
        ? []
        : [{ calls: [clawteam("inbox", "send", "team", letter.from, "Go.")] }, {}]),
      { calls: [...lookups, clawteam("task", "create", "team", "Notes", "--description", letter.text)] },
      { calls: [clawteam("inbox", "send", "team", letter.to, "See the board.", "--from", "nobody")] },
      {},
      { calls: [clawteam("task", "list", "team")] },
      {},
    ),
  ),
};
export type Played = typeof played;
console.log(JSON.stringify(played));
