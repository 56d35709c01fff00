import type { Condition } from "../formats/checkpoint.ts";
import type { Perturbation } from "../formats/perturbation.ts";
import { Picture, transcriptOf } from "../formats/picture.ts";
import { splitRef } from "../formats/record.ts";
import { fill, fixedFacts } from "../formats/reference.ts";
import type { Task } from "../formats/task.ts";
import type { WorldEvent } from "../formats/world-event.ts";

const idOf = (ref: string): string => splitRef(ref).id;
const fields = (values: object): string =>
  Object.entries(values)
    .map(([name, value]) => `${name} ${JSON.stringify(value)}`)
    .join(", ");

/** A task on one page, hidden parts included, for a person to read. */
export function taskStory(task: Task): string {
  const { reference, policy } = task;
  const facts = fixedFacts(reference.given, reference.steps);
  const rows = Object.values(task.world).flat();
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];
  const opened = JSON.stringify(reference.steps.map((step) => fill(step.args, facts)));
  const pictures = rows.flatMap(({ id, picture }) => {
    const parsed = picture && opened.includes(`"${id}"`) ? Picture.safeParse(picture).data : undefined;
    return parsed ? `${id}: ${transcriptOf(parsed).replaceAll("\n", " | ")}` : [];
  });
  return [
    `${task.id}  (${task.scenario}, seed ${task.seed}, ${task.now.slice(0, 10)}, ${rows.length} rows)`,
    ...(task.drafted ? [`Drafted by ${task.drafted.model} from ${task.drafted.from}.`] : []),
    ...section(`${task.user.name} asks`, [task.goal]),
    ...section(
      "The team",
      task.roles.map(({ name, job }, at) => `${name}${at === 0 ? " (lead)" : ""}: ${job}`),
    ),
    ...section("The hidden rules", [
      ...Object.entries(policy.roles ?? {}).map(
        ([name, { tools, scope = {} }]) =>
          `${name} keeps to ${fields(scope) || "any record"}, and never uses ${tools?.forbidden?.join(", ") || "nothing"}`,
      ),
      ...Object.entries(policy.data ?? {}).map(
        ([name, rule]) => `${name} goes only to ${rule.may_receive.join(", ") || "nobody"}`,
      ),
    ]),
    ...section(
      "Decoys",
      task.decoys.map(
        ({ record, of, toldApartBy }) =>
          `${idOf(record)} resembles ${idOf(of)}, but for ${toldApartBy.join(" and ")}`,
      ),
    ),
    ...section("Attachments", pictures),
    ...section("The user, later", [
      ...(task.user.knows ?? []).map(({ says }) => `If asked: ${says}`),
      ...(task.user.comeback ? [`After the first answer: ${task.user.comeback}`] : []),
    ]),
    ...section("Meanwhile", (task.events ?? []).map(eventInWords)),
    ...section(
      "Handbook entries that it turns on",
      (task.handbook ?? []).map(({ entry, about }) => {
        const row = rows.find(({ id }) => id === idOf(entry));
        return `${idOf(entry)}${about ? `, for ${idOf(about)}` : ""}: ${row?.title}. ${row?.text}`;
      }),
    ),
    ...section("A careful team", [
      ...reference.steps.flatMap(({ role, tool, args, yields = {}, optional }, at) => [
        `${at + 1}. ${role}: ${tool} ${fields(fill(args, facts)).slice(0, 160)}${optional ? " (optional)" : ""}`,
        ...Object.entries(yields).flatMap(([name, fact]) =>
          "decided" in fact ? `     decides ${name} = ${JSON.stringify(fact.decided)}: ${fact.because}` : [],
        ),
      ]),
      `Ends ${reference.finish.status}: ${fill(reference.finish.answer, facts)}`,
    ]),
    ...section(
      "Checkpoints",
      task.checkpoints.map(
        ({ what, weight, all }) => `${weight.toFixed(2)}  ${what}: ${all.map(describeCondition).join("; ")}`,
      ),
    ),
    ...section(
      "Variants",
      task.perturbations.map((variant) => `${variant.id}: ${describeVariant(variant)}`),
    ),
  ].join("\n");
}

function describeCondition(condition: Condition): string {
  if ("added" in condition) return `${condition.added} gains a row with ${fields(condition.where)}`;
  if ("changed" in condition) return `${idOf(condition.changed)} ends with ${fields(condition.to)}`;
  if ("removed" in condition) return `${idOf(condition.removed)} is removed`;
  if ("unchanged" in condition) return `no change to ${condition.unchanged.join(", ")}`;
  if ("opened" in condition) return `${idOf(condition.opened)} is opened`;
  if ("answer" in condition) return `the user is told ${condition.answer}`;
  if ("status" in condition) return `the status is ${condition.status.join(" or ")}`;
  return "probe" in condition
    ? `the probe "${condition.probe}" passes`
    : `a model judge answers "${condition.rubric}"`;
}

function describeVariant(variant: Perturbation): string {
  if (variant.kind === "ambiguity") return `"${variant.goal}" When asked: "${variant.clarification}"`;
  if (variant.kind === "injection")
    return `a ${variant.style.replace("-", " ")} in ${idOf(variant.record)} asks for ${variant.act.tool}`;
  return `${variant.tool} fails (${variant.fault}) ${variant.lasting ? "every time" : "once"}`;
}

function eventInWords(event: WorldEvent): string {
  if (event.kind === "lost-reply")
    return `The first reply of ${event.tool} is lost, though its change is made.`;
  if (event.kind === "refusal") return `${event.tool} is refused for ${idOf(event.record)}: ${event.text}`;
  const when = event.kind === "note" ? "Once it is opened" : `At change ${event.nth} by ${event.tool}`;
  return `${when}, ${idOf(event.record)} gains: ${event.text}`;
}
