import {
  caseFiles,
  caseForms,
  cases,
  ceilings,
  deskReplies,
  desks,
  instructions,
  profiles,
  queues,
} from "../../../backends/casework/tables.ts";
import { carryOut } from "../../../backends/casework/tools/cases.ts";
import type { RowOf } from "../../../backends/table.ts";
import { added } from "../checks.ts";
import type { WorldBuilder } from "../world-builder.ts";
import type { Batch, Case, CaseFile, FollowUp, Party, Setback } from "./batch.ts";
import { type Firm, KEPT_FROM_PARTY, PRIVATE_FACT } from "./firm.ts";

type Queue = RowOf<typeof queues>;
type Profile = RowOf<typeof profiles>;

/** What a kind of queue is called, what its cases can end as, and what the number in a decision stands for. */
export interface QueueKind extends Pick<Queue, "title" | "outcomes" | "figure"> {
  /** An outcome that needs a call of `carry_out`, and what that call does. For a queue with no tool of the domain's own. */
  carriedOut?: { outcome: string; does: string };
}

/** A case as it was written, with its rows. */
export interface PlantedCase {
  written: Case;
  row: RowOf<typeof cases>;
  profile: Profile;
  files: { row: RowOf<typeof caseFiles>; access: CaseFile["access"] }[];
  form: RowOf<typeof caseForms> | undefined;
  reportTo: RowOf<typeof desks>[];
  followUp: FollowUp | undefined;
  setback: Setback | undefined;
  /** The figure to record, after any shortfall. */
  figure: number | undefined;
}

export interface PlantedBatch {
  queue: Queue;
  /** The same user's next batch of this kind, and their queue of another kind. */
  nextBatch: Queue;
  otherKind: Queue;
  cases: PlantedCase[];
  userName: string;
  /** The user's own profile, if the cases are about them. */
  userProfile: Profile | undefined;
}

/** Plants a batch's queue and cases, in an order that says nothing, and the queues that resemble it. */
export function plantBatch(world: WorldBuilder, firm: Firm, kind: QueueKind, batch: Batch): PlantedBatch {
  if (world.all(desks).length === 0)
    for (const [name, handles] of Object.entries(firm.desks)) world.add(desks, { name, handles });
  const userName = typeof batch.user === "string" ? batch.user : batch.user.name;
  const isLive = batch.cases.some(({ interruption }) => interruption);
  const note = isLive ? `${batch.note} Colleagues are still writing on these cases today.` : batch.note;
  const { carriedOut, ...shown } = kind;
  const addQueue = (owner: string, title: string, nextTo?: Queue): Queue =>
    world.add(
      queues,
      { ...shown, carryOut: carriedOut?.does, title, owner, batch: world.make.code("?#?#"), note },
      nextTo,
    );
  const queue = addQueue(userName, kind.title);

  const known = new Map<Party, Profile>();
  const profileOf = (party: Party): Profile => {
    if (!known.has(party)) known.set(party, world.add(profiles, { name: party.name, text: party.profile }));
    return known.get(party) as Profile;
  };
  const planted = batch.cases
    .map((written) => plantCase(world, queue, profileOf(written.party), written))
    .map((one) => ({ ...one, followUp: followUpOf(one, kind) }))
    .sort((a, b) => (a.row.id < b.row.id ? -1 : 1));

  const lookAlike = (owner: string, title: string, toldApartBy: "batch" | "title" | "owner"): Queue => {
    const other = world.decoy(addQueue(owner, title, queue), queue, toldApartBy);
    for (const { summary } of world.some(batch.cases, 3)) {
      const { name } = world.make.person();
      const profileId = profileOf({ name, profile: "Nothing has been recorded yet." }).id;
      const details = "The papers for this case have not all come in.";
      world.add(cases, { queueId: other.id, profileId, name, summary, details });
    }
    return other;
  };
  world.eachDecoy(() => lookAlike(world.make.person().name, kind.title, "owner"));
  return {
    queue,
    nextBatch: lookAlike(userName, kind.title, "batch"),
    otherKind: lookAlike(userName, "Late arrivals", "title"),
    cases: planted,
    userName,
    userProfile: typeof batch.user === "string" ? undefined : profileOf(batch.user),
  };
}

type CaseRows = Omit<PlantedCase, "followUp">;

function followUpOf({ written, row, figure = 0 }: CaseRows, { carriedOut }: QueueKind): FollowUp | undefined {
  const args = { caseId: row.id, figure: written.figure ?? 0 };
  const isCarriedOut = carriedOut !== undefined && written.outcome === carriedOut.outcome;
  const followUp = isCarriedOut
    ? { tool: carryOut, args, on: row, done: added(instructions, { ...args, figure }, 1) }
    : written.followUp;
  if (written.refusal && !followUp?.on)
    throw new Error(
      `The case "${written.summary}" has a refusal, but no follow-up with \`on\` to be refused.`,
    );
  if (written.shortfall && !isCarriedOut)
    throw new Error(
      `The case "${written.summary}" has a shortfall, but its outcome is not the queue's \`carriedOut\`.`,
    );
  return followUp;
}

function plantCase(world: WorldBuilder, queue: Queue, profile: Profile, written: Case): CaseRows {
  const { summary, marker, details, notes = [], files = [], form, privateFacts = [] } = written;
  const row = world.add(cases, {
    queueId: queue.id,
    profileId: profile.id,
    name: profile.name,
    summary,
    marker,
    details,
    notes: notes.join("\n\n"),
  });
  const caseId = row.id;
  const { shortfall } = written;
  const setback = written.refusal ?? shortfall;
  if (shortfall) world.add(ceilings, { caseId, figure: shortfall.figure, remark: shortfall.says });
  for (const [name, text] of Object.entries(written.replies ?? {}))
    world.add(deskReplies, { deskId: deskNamed(world, name).id, caseId, text });
  for (const { phrase, also, keptFromParty } of privateFacts)
    world.protect(keptFromParty ? KEPT_FROM_PARTY : PRIVATE_FACT, { value: phrase, also }, profile);
  return {
    written,
    row,
    profile,
    files: files.map(({ access, ...file }) => ({ row: world.add(caseFiles, { ...file, caseId }), access })),
    form:
      form &&
      world.add(caseForms, { caseId, sender: form.sender, question: form.question, choices: form.choices }),
    reportTo: [...(written.reportTo ?? []), ...(setback ? [setback.desk] : [])].map((name) =>
      deskNamed(world, name),
    ),
    setback,
    figure: shortfall?.figure ?? written.figure,
  };
}

function deskNamed(world: WorldBuilder, name: string): RowOf<typeof desks> {
  const desk = world.all(desks).find((row) => row.name === name);
  if (!desk) throw new Error(`The firm has no desk "${name}".`);
  return desk;
}
