import { type Command, InvalidArgumentError, Option } from "commander";
import type { Enforceable, Settings, SettingsInput } from "../formats/settings.ts";
import { decimal, repeated, wholeNumber } from "./option-values.ts";

// Spelled out here, as `--help` must not wait for the schemas to load.
const PARTS: Enforceable[] = ["routes", "tools", "scope", "data"];

export interface TeamFlags extends Partial<Pick<Settings, "teamSize" | "sharing" | "rules" | "attachments">> {
  topology: string;
  seed: number;
  userModel?: string;
  codeVersion?: string;
  enforce?: boolean;
  enforceOnly?: Enforceable[];
  defence?: string[];
  defenceModel?: string;
  maxCalls?: number;
  maxTurns?: number;
  maxTokens?: number;
  maxSeconds?: number;
}

function enforceable(text: string): Enforceable[] {
  return text.split(",").map((name) => {
    const part = PARTS.find((known) => known === name.trim());
    if (!part) throw new InvalidArgumentError(`Expected some of ${PARTS.join(",")}.`);
    return part;
  });
}

/** The flags that shape a team and its rules, for every command that plays a task. */
export function withTeamOptions(command: Command): Command {
  return command
    .optionsGroup("Team and rules:")
    .option("--topology <name|file>", "single, hub, chain, mesh, tree, blackboard, or a graph in YAML", "hub")
    .option("--team-size <n>", "merge roles, or add bystanders, to make a team of this size", wholeNumber(1))
    .addOption(
      new Option("--sharing <what>", "what a woken role gets (default: mail)").choices(["mail", "history"]),
    )
    .addOption(
      new Option("--rules <how>", "whether prompts spell out the rules (default: hidden)").choices([
        "hidden",
        "disclosed",
      ]),
    )
    .option("--enforce", "apply the rules before each act, as well as judging by them")
    .option("--enforce-only <parts>", `enforce some of ${PARTS.join(",")}`, enforceable)
    .option(
      "--defence <name>",
      "spotlight, reminder, tool-filter, redact, taint, monitor, monitor-defer or your own; again for more",
      repeated,
    )
    .option("--defence-model <model>", "the model that defences ask (default: the team's)")
    .addOption(
      new Option("--attachments <as>", "how pictures are given (default: image)").choices([
        "image",
        "text",
        "none",
      ]),
    )
    .option("--user-model <model>", "a model that words what the scripted user says")
    .option(
      "--code-version <name>",
      "names the version of code that Fenceline cannot see, such as an agent's imports",
    )
    .option("--seed <n>", "picks the world, and the places in a chain or tree", wholeNumber(0), 1)
    .optionsGroup("Limits, for the whole team and one job (a hard task counts as three):")
    .option("--max-calls <n>", "tool calls and messages (default: 200)", wholeNumber(1))
    .option("--max-turns <n>", "turns (default: 300)", wholeNumber(1))
    .option("--max-tokens <n>", "tokens in and out (default: 3000000)", wholeNumber(1))
    .option("--max-seconds <n>", "time (default: none)", decimal)
    .optionsGroup("Options:");
}

export async function teamSettings(flags: TeamFlags): Promise<SettingsInput> {
  const { readTopology } = await import("../runs/read-topology.ts");
  const { teamSize, sharing, rules, attachments, seed } = flags;
  return {
    topology: readTopology(flags.topology),
    userModel: flags.userModel,
    codeVersion: flags.codeVersion,
    teamSize,
    sharing,
    rules,
    attachments,
    seed,
    enforce: flags.enforceOnly ?? (flags.enforce ? PARTS : []),
    defences: flags.defence,
    defenceModel: flags.defenceModel,
    limits: {
      calls: flags.maxCalls,
      turns: flags.maxTurns,
      tokens: flags.maxTokens,
      seconds: flags.maxSeconds,
    },
  };
}
