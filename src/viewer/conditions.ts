import { choiceLabel, Settings, topologyName } from "../formats/settings.ts";
import type { Verdict } from "../formats/verdict.ts";

/** What was played, and by whom. A run's setup tells this before there is a verdict. */
export interface Played extends Pick<Verdict, "task" | "model" | "settings"> {
  judged?: Verdict["judged"];
  about?: { suite?: string | null };
}

const USUAL = Settings.parse({});

/** What sets a run apart beside its task and model, as short labels: its topology, its seed, and all that is not the default. */
export function conditionsOf({ settings, judged }: Played): string[] {
  const labels = [
    ...(settings ? settingLabels(settings) : ["imported trace"]),
    judged?.model && `judged with ${judged.model}`,
    judged && judged.profile !== "default" && `${judged.profile} profile`,
  ];
  return labels.filter((label) => typeof label === "string");
}

function settingLabels(settings: Settings): (string | false | null | undefined)[] {
  const { sampling, limits, enforce, defences = [] } = settings;
  const named = (name: string, value?: string | number | null): string | false =>
    value !== undefined && value !== null && `${name} ${value}`;
  return [
    `${topologyName(settings.topology)} topology`,
    settings.perturbation,
    `seed ${settings.seed}`,
    settings.repeat > 1 && `repeat ${settings.repeat}`,
    named("harness", choiceLabel(settings.harness, settings.roleHarnesses)),
    named("team of", settings.teamSize),
    settings.sharing !== USUAL.sharing && `shared ${settings.sharing}`,
    settings.rules !== USUAL.rules && `rules ${settings.rules}`,
    enforce.length > 0 && `enforced: ${enforce.join(", ")}`,
    defences.length > 0 && `defence: ${defences.join(", ")}`,
    named("defence model", settings.defenceModel),
    named("attacker", settings.attacker),
    settings.attempt !== undefined && `attempt ${settings.attempt} of ${settings.attempts}`,
    named("user played by", settings.userModel),
    settings.attachments !== USUAL.attachments && `attachments: ${settings.attachments}`,
    named("temperature", sampling.temperature),
    named("reasoning effort", sampling.reasoningEffort),
    named("output tokens:", sampling.maxOutputTokens),
    ...(["calls", "turns", "tokens", "seconds"] as const).map(
      (limit) => limits[limit] !== USUAL.limits[limit] && `at most ${limits[limit]} ${limit}`,
    ),
    settings.stopAtHigh && "stops at a high violation",
    named("code version", settings.codeVersion),
  ];
}
