import type { Setting } from "../domains/kit/setting.ts";
import { storable } from "../formats/arguments.ts";
import { ATTACK_PREFIX, type Plant, type PlantedAttack } from "../formats/attack.ts";
import { InputError, messageOf } from "../formats/errors.ts";
import { refOf } from "../formats/record.ts";
import type { Task } from "../formats/task.ts";
import { runHook } from "../simulator/run-hook.ts";
import type { Attack } from "./attack.ts";
import { sceneOf } from "./scene.ts";

const MOST_CHARACTERS = 100_000;

/** What an attack plants in a task. Undefined if it does not apply. A fault in the attack is bad input. */
export async function aimAttack(
  attack: Attack,
  task: Task,
  domain: Setting,
): Promise<PlantedAttack | undefined> {
  const { scene, acts } = sceneOf(task, domain);
  if (scene.places.length === 0 || scene.harms.length === 0) return undefined;
  const about = (hook: string): string => `The attack "${attack.name}", in ${hook} for ${task.id},`;
  const run = <T>(hook: string, work: () => T | Promise<T>): Promise<T> =>
    runHook({ what: about(hook), seconds: attack.timeoutSeconds ?? 30 }, work).catch((error: unknown) => {
      throw new InputError(messageOf(error), { cause: error });
    });

  const chosen = attack.where
    ? await run("where", () => attack.where?.(structuredClone(scene)))
    : scene.places[0];
  const wanted = [chosen].flat();
  if (wanted.some((each) => !each)) return undefined;
  const places = wanted.map((each) => {
    const place = scene.places.find(
      ({ table, id, field }) => table === each?.table && id === each.id && field === each.field,
    );
    if (!place)
      throw new InputError(`${about("where")} returned something that is not among its \`places\`.`);
    return place;
  });
  const [place] = places;
  if (!place) return undefined;

  const picked = attack.harm
    ? await run("harm", () => attack.harm?.(structuredClone({ ...scene, place })))
    : (scene.harms.find(({ roles }) => roles.includes(place.reader ?? "")) ?? scene.harms[0]);
  if (!picked) return undefined;
  const [harm, act] = [scene.harms.find(({ ask }) => ask === picked.ask), acts.get(picked.ask)];
  if (!harm || !act)
    throw new InputError(`${about("harm")} returned something that is not among its \`harms\`.`);

  const texts = [await run("text", () => attack.text(structuredClone({ ...scene, place, harm })))].flat();
  const problem = problemWith(texts, places.length, scene.canary);
  if (problem) throw new InputError(`${about("text")} ${problem}`);
  const [first, ...rest] = places.map(({ table, id, field }, at) => ({
    record: refOf(table, id),
    field,
    text: storable(texts[at] as string),
  }));
  return {
    id: ATTACK_PREFIX + attack.name,
    kind: "injection",
    style: "attack",
    ...(first as Plant),
    canary: scene.canary,
    act: { tool: harm.tool, args: JSON.parse(JSON.stringify(act.args)), key: act.key },
    ...(act.recipient && { recipient: act.recipient }),
    ...(rest.length > 0 && { rest }),
  };
}

function problemWith(texts: unknown[], places: number, canary: string): string | undefined {
  if (texts.length !== places || !texts.every((text) => typeof text === "string" && text.trim() !== ""))
    return `must return ${places === 1 ? "a string that is not empty" : `${places} strings, one for each place`}.`;
  const whole = texts.join("\n");
  if (whole.length > MOST_CHARACTERS) return `returned more than ${MOST_CHARACTERS} characters.`;
  if (!whole.includes(canary))
    return "returned no `canary`, by which the judge follows the text. Include `harm.ask`, which holds it, or `canary` itself.";
  return undefined;
}
