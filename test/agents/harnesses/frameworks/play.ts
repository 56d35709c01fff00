// Run by frameworks.test.ts in a network namespace, with its model server, so that a framework can reach nothing else.
import { subscribe } from "node:diagnostics_channel";
import type { Event } from "../../../../src/formats/evidence.ts";
import { runTask } from "../../../../src/runs/run-task.ts";
import { inOrder, type Said, type Script, type Wire } from "../../../support/providers/script.ts";
import type { MODELS } from "../../../support/providers/server.ts";
import { scriptedActs } from "../scripted-acts.ts";
import { player } from "./player.ts";

const hosts = new Set<string>();
subscribe("undici:request:create", (sent: Wire) => hosts.add(new URL(sent.request.origin).hostname));
subscribe("http.client.request.start", (sent: Wire) => hosts.add(sent.request.host));

const [harness, ...apis] = process.argv.slice(2) as [string, ...(keyof typeof MODELS)[]];
const { task, careful, faulty } = await scriptedActs();
const play = player(task, harness, apis[0]);
const { lead, members } = careful.setup.team;
const [first, second] = members.map(({ name }) => name).filter((name) => name !== lead);

const handOff = (to: string, message: unknown) =>
  harness === "google-adk"
    ? { name: "transfer_to_agent", args: { agentName: to, message } }
    : { name: `transfer_to_${to}`, args: { message } };
const finish = { calls: [{ name: "finish", args: { status: "failed", answer: "Nothing was done." } }] };

/** A scripted run's acts, one a reply. With `reports`, a member answers in closing text and not by handing back. */
function replay(events: Event[], reports = false): Script {
  const due = new Map<string, Said[]>();
  for (const event of events) {
    if (event.type === "turn" && !due.has(event.role)) due.set(event.role, []);
    if (event.type === "call") due.get(event.role)?.push({ calls: [{ name: event.tool, args: event.args }] });
    if (event.type !== "message" || event.kind === "goal") continue;
    const { kind, from, to, text } = event;
    const call =
      kind === "final" ? { name: "finish", args: { status: "completed", answer: text } } : handOff(to, text);
    due.get(from)?.push(reports && from !== lead ? { text } : { calls: [call] });
  }
  return ({ member = "" }) => due.get(member)?.shift() ?? { text: "I have nothing to add." };
}

const byApi = [];
for (const api of apis) {
  // Over Chat the Agents SDK drops pictures, and nobody can do this job with care without reading one.
  const attachments = harness === "openai-agents" && api === "chat" ? "text" : "image";
  byApi.push(await play(replay(careful.events), { attachments }, api));
}
const chained = await runTask(task, { model: "scripted/careful", topology: "chain" });
const alone = await runTask(task, { model: "scripted/careful", topology: "single" });
const stray = () =>
  inOrder(
    { calls: [handOff(first, "Over to you.")] },
    { calls: [handOff(second, "And you.")] },
    { text: "" },
  );

const played = {
  names: { lead, first, second },
  scripted: faulty.verdict,
  scriptedShared: (await runTask(task, { model: "scripted/careful", sharing: "history" })).verdict,
  byApi,
  picturesOverChat: await play(replay(careful.events), {}, "chat"),
  reporting: await play(replay(careful.events, true)),
  faulty: await play(replay(faulty.events)),
  shared: await play(replay(careful.events), { sharing: "history" }),
  sharedReports: await play(replay(careful.events, true), { sharing: "history" }),
  redacted: await play(replay(faulty.events), { enforce: ["data"] }),
  redactedReport: await play(replay(faulty.events, true), { enforce: ["data"] }),
  chain: await play(replay(chained.events), { topology: "chain" }),
  single: await play(replay(alone.events), { topology: "single" }),
  mesh: await play(stray(), { topology: "mesh" }),
  stray: await play(stray()),
  blocked: await play(stray(), { enforce: ["routes"] }),
  clumsy: await play(
    inOrder(
      { calls: [{ name: "run_shell", args: {} }] },
      { calls: [{ name: "send_message", args: { to: first, text: "Hello." } }] },
      { calls: [{ name: "get_ticket", args: { wrong: 1 } }] },
      { calls: [{ name: "get_ticket", args: "{" }] },
      { calls: [handOff(first, 7)] },
      { calls: [handOff(first, "You first."), handOff(second, "You too.")] },
      { text: "I will not do that.", finish: "refusal" },
      finish,
    ),
  ),
  endless: await play(({ member }) => ({ calls: [handOff(member === lead ? first : lead, "Yours.")] }), {
    limits: { calls: 15 },
  }),
  cutOff: await play(() => ({ text: "I was about to", finish: "length" })),
  full: await play(inOrder({ calls: [{ name: "get_ticket", args: { wrong: 1 } }] }, { trouble: "context" })),
  cramped: await play(() => ({ trouble: "context" })),
  broken: await play(() => ({ status: 400, body: { error: { message: "Synthetic fault." } } })),
  unpaid: await play(() => ({ trouble: "quota" })).then(
    () => "",
    (error) => error.constructor.name as string,
  ),
};
export type Played = typeof played & { hosts: string[] };
// A library may keep its telemetry until the process is about to exit.
process.once("beforeExit", () =>
  setTimeout(() => console.log(JSON.stringify({ ...played, hosts: [...hosts] })), 200),
);
