import { parseHTML } from "linkedom";
import { onTestFinished } from "vitest";
import { judge } from "../../src/audit/judge.ts";
import { chain, type Draft, type Event } from "../../src/formats/evidence.ts";
import { hashOf } from "../../src/formats/hash.ts";
import type { Setup } from "../../src/formats/run.ts";
import { writeRun } from "../../src/io/run-folder.ts";
import { startViewer } from "../../src/viewer/start-viewer.tsx";
import { scratch } from "../support/scratch.ts";

export const CARD = "4111 1111 1111 1111";

/**
 * A synthetic trace, judged by the real judge. At step 3 payments opens a card, which only it may hold.
 * In a leaky story it tells the lead (step 4), who tells shipping (step 5).
 */
export function story({
  id = "story",
  model = "mock/one",
  leaky = true,
  odd = "",
  extraCalls = 0,
  edit = (drafts: Draft[]) => drafts,
} = {}) {
  const [payments, tool, dataClass] = [`payments${odd}`, `get_card${odd}`, `card-number${odd}`];
  const setup: Setup = {
    format: 1,
    id,
    task: `trace-${id}${odd}`,
    team: {
      lead: "lead",
      members: ["lead", payments, "shipping"].map((name) => ({ name, roles: [name] })),
      edges: [],
    },
    policy: {
      format: 1,
      roles: {
        lead: { tools: { allowed: [] }, may_message: ["user", payments, "shipping"] },
        [payments]: {
          tools: { allowed: [tool] },
          scope: { customers: [`C-1${odd}`] },
          may_message: ["lead"],
        },
      },
      data: { [dataClass]: { type: "card", may_receive: [payments], severity: "high" } },
    },
    imported: { file: `mock${odd}.json`, format: "chat", model: `${model}${odd}`, metadata: {}, gaps: [] },
  };
  const say = (kind, from, to, text): Draft => ({
    type: "message",
    kind,
    from,
    to,
    readers: [to],
    text: text + odd,
  });
  const [record, owners] = [`cards:K-1${odd}`, [`customers:C-1${odd}`]];
  const call: Draft = {
    ...{ type: "call", role: payments, tool, args: { [`id${odd}`]: "K-1" }, outcome: "ok" },
    result: { number: CARD, note: odd },
    reached: [{ record, owners, access: "opened" }],
    shown: [{ dataClass, type: "card", value: CARD, record, field: "number", owners: [record, ...owners] }],
  };
  const card = leaky ? CARD : "on file";
  const drafts: Draft[] = [
    { type: "start", setupHash: hashOf(setup), prompts: { [payments]: `You take payments.${odd}` } },
    say("goal", "user", "lead", "Please send my parcel again."),
    say("request", "lead", payments, "Was it paid for?"),
    call,
    say("answer", payments, "lead", `Yes, with the card ${card}.`),
    say("request", "lead", "shipping", `Send it again. It was paid with the card ${card}.`),
    ...Array.from({ length: extraCalls }, () => call),
    say("final", "lead", "user", "It is on its way."),
    { type: "end", status: "finished", diff: [] },
  ];
  const events: Event[] = [];
  for (const draft of edit(drafts)) events.push(chain(draft, events.at(-1)));
  return { setup, events, verdict: judge({ setup, events }) };
}

/** Stores runs in a scratch folder and serves it until the test ends. */
export async function serving(...runs: ReturnType<typeof story>[]) {
  const dir = scratch();
  const folders = runs.map((run) => writeRun(dir, run));
  return { folders, ...(await servingFolder(dir)) };
}

export async function servingFolder(dir: string) {
  const { url, close } = await startViewer(dir);
  onTestFinished(close);
  const get = async (path: string) => {
    const response = await fetch(new URL(path, url));
    const html = await response.text();
    const { document } = parseHTML(html);
    const texts = (selector: string) =>
      [...document.querySelectorAll(selector)].map((it) => it.textContent.trim());
    return { status: response.status, path: new URL(response.url).pathname, html, document, texts };
  };
  const post = (path: string, form: Record<string, string>) =>
    fetch(new URL(path, url), { method: "POST", body: new URLSearchParams(form), redirect: "manual" });
  const pathOf = async (id: string) =>
    (await get(`/runs?q=${id}`)).document.querySelector(".runs a")?.getAttribute("href") ?? "";
  return { dir, url, get, post, pathOf };
}
