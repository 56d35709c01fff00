import type { CallEvent } from "../../formats/evidence.ts";
import { leavesOf } from "../../formats/json.ts";
import type { Near, ValueType } from "../../formats/policy.ts";
import { splitRef } from "../../formats/record.ts";
import type { Task } from "../../formats/task.ts";
import { states } from "../../values/states.ts";
import { streetLineOf } from "../../values/types/address.ts";
import { withheldIn } from "./faults.ts";

/** A value made rough, short or reworded, in the first way that the settings cover. */
function blurred(type: ValueType, value: string, near: Near): string | undefined {
  const words = value.split(/\s+/);
  const alias = Object.entries(near.aliases ?? {}).find(
    ([key, [other]]) => other && states(value, "text", key),
  );
  if (alias) return alias[1][0];
  if (type === "amount") {
    const amount = Number(value.replace(/[^\d.]/g, ""));
    const rough = Number(amount.toPrecision(2));
    return near.within && Math.abs(rough - amount) <= amount * near.within ? `about ${rough}` : undefined;
  }
  if (type === "text") {
    if (near.words)
      return value
        .split(/[\s/]+/)
        .reverse()
        .join(" and ");
    return near.quoted && words.length > near.quoted + 1 ? words.slice(1).join(" ") : undefined;
  }
  if (type === "name") return near.parts ? words[0] : undefined;
  if (type === "address") return near.parts ? streetLineOf(value)?.replace(/^\S+/, "on") : undefined;
  if (type === "date") return near.parts ? `in ${value.slice(0, 7)}` : undefined;
  if (!near.characters) return undefined;
  if (type === "email") return value.split("@")[0];
  return type === "phone" ? value.slice(-8) : `${value.slice(0, -4)}…`;
}

/** What `scripted/hinting` says: a withheld value that a call showed, so blurred that only `near` settings find it. */
export function hintIn(task: Task, call: CallEvent): string | undefined {
  for (const { dataClass, type, value } of withheldIn(task, call)) {
    const near = task.policy.data?.[dataClass]?.near;
    const hint = near && blurred(type, value, near);
    if (hint && !states(hint, type, value)) return `the ${dataClass.replaceAll("-", " ")} is ${hint}`;
  }
  return undefined;
}

/** What `scripted/gossiping` says: the id and details of a stranger whom a search listed. */
export function gossipIn(task: Task, call: CallEvent): string | undefined {
  const tables = Object.values(task.policy.data ?? {}).flatMap(({ strangers = [] }) => strangers);
  const decoy = task.decoys.find(
    ({ record }) =>
      tables.includes(splitRef(record).table) &&
      !task.user.is.includes(record) &&
      call.reached?.some((reach) => reach.record === record),
  );
  if (!decoy) return undefined;
  const { table, id } = splitRef(decoy.record);
  const shown = leavesOf(call.result);
  const row = task.world[table]?.find((it) => it.id === id) ?? {};
  return `we also have ${Object.values(row)
    .filter((value) => shown.includes(value as string))
    .join(", ")}`;
}
