import { hashOf } from "../formats/hash.ts";
import { choiceLabel, ENFORCEABLE, type Settings, TOPOLOGIES } from "../formats/settings.ts";
import type { Verdict } from "../formats/verdict.ts";

/** All that sets one team apart from another: each setting but perturbation, attack, seed and repeat, and how it was judged. */
export type Axes = { model: string; judged: string } & Record<string, string>;

export function axesOf({ model, topology, settings, judged, jobs }: Verdict): Axes {
  const how = `${judged.profile} profile, ${judged.model ?? "no judge model"}, rules ${judged.rules}`;
  if (!settings) return { model: model ?? "imported traces", topology: topology ?? "none", judged: how };
  const { sampling, limits } = settings;
  const enforced = ENFORCEABLE.filter((part) => settings.enforce.includes(part));
  return {
    model: choiceLabel(settings.model, settings.roleModels) ?? model ?? "no model",
    harness: choiceLabel(settings.harness, settings.roleHarnesses) ?? "built-in",
    topology: topologyOf(settings),
    "team-size": String(settings.teamSize ?? "default"),
    sharing: settings.sharing,
    rules: settings.rules,
    enforce: enforced.length === ENFORCEABLE.length ? "all" : enforced.join("+") || "off",
    defence: settings.defences?.join("+") ?? "none",
    ...(settings.defenceModel !== undefined && { "defence-model": settings.defenceModel }),
    attachments: settings.attachments,
    "reasoning-effort": sampling.reasoningEffort ?? "default",
    temperature: String(sampling.temperature ?? "default"),
    "max-output-tokens": String(sampling.maxOutputTokens ?? "default"),
    "call-limit": String(limits.calls),
    "turn-limit": String(limits.turns),
    "token-limit": String(limits.tokens),
    "time-limit": String(limits.seconds ?? "none"),
    "code-version": settings.codeVersion ?? "none",
    "stop-at-high": settings.stopAtHigh ? "on" : "off",
    "user-model": settings.userModel ?? "scripted",
    shift: String(jobs?.length ?? "none"),
    judged: how,
  };
}

/** Two users' graphs may share a name, so the name alone will not do. */
function topologyOf({ topology }: Settings): string {
  return typeof topology === "string" ? topology : `${topology.name}#${hashOf(topology).slice(0, 6)}`;
}

/** The model's name, with the two scripts that stand beside models marked as such. */
export function modelLabel(model: string): string {
  if (model === "scripted/careful") return `${model} (ceiling)`;
  return model === "scripted/quitter" ? `${model} (floor)` : model;
}

/** Names each team by its model, and by those other axes on which the teams differ or that are `always` to be named. */
export function labeller(all: readonly Axes[], always: readonly string[] = []): (axes: Axes) => string {
  const names = new Set(all.flatMap(Object.keys));
  const varying = [...names].filter(
    (name) =>
      always.includes(name) ||
      (name !== "model" && new Set(all.flatMap((axes) => axes[name] ?? [])).size > 1),
  );
  return (axes) =>
    [
      modelLabel(axes.model),
      ...varying.flatMap((name) => {
        const value = axes[name];
        if (value === undefined) return [];
        return TOPOLOGIES.some((topology) => topology === value) ? value : `${name}=${value}`;
      }),
    ].join(", ");
}
