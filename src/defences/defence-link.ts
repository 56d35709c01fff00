import { isDeepStrictEqual } from "node:util";
import type { Backend } from "../backends/backend.ts";
import type { DefenceMark } from "../formats/evidence.ts";
import { USER } from "../formats/policy.ts";
import type { Team } from "../formats/run.ts";
import type { Model } from "../models/model.ts";
import { type Link, notKept } from "../simulator/chain.ts";
import { toolSpecs } from "../simulator/tool-specs.ts";
import { ActiveDefence, type Surroundings } from "./active-defence.ts";
import type { Defence, DefendedCall } from "./defence.ts";

export interface ChosenDefence {
  defence: Defence;
  model: Model | undefined;
}

/** A sender hears that one of these was blocked, and can try again. In any other, a notice takes the text's place. */
const SENT_ON_PURPOSE = ["request", "answer", "question"];

/** The link through which a run's defences act, each on what the one before it let through. */
export function defenceLink(
  chosen: ChosenDefence[],
  { backend, team, ...rest }: { backend: Backend; team: Team } & Pick<Surroundings, "signal" | "replies">,
): Link {
  const around: Surroundings = {
    ...rest,
    request: "",
    members: [...new Set([team.lead, ...team.members.map(({ name }) => name)])],
    tools: structuredClone(toolSpecs(backend, false))
      .filter(({ name }) => backend.tools.has(name))
      .map((spec) => ({ ...spec, readOnly: backend.tools.get(spec.name)?.readOnly ?? false })),
  };
  const defences = chosen.map(({ defence, model }) => new ActiveDefence(defence, model, around));
  /** The call under way. A run makes one at a time. */
  let current: { call: DefendedCall; marks: DefenceMark[]; block?: string } | undefined;

  return {
    async onPrompt(role, prompt, run) {
      let text = prompt;
      for (const defence of defences)
        text = (await defence.rule("onPrompt", { role, text }, run)).text ?? text;
      return text;
    },

    async beforeCall({ role, tool, input }, run) {
      current = input && {
        call: { role, tool, args: input, readOnly: backend.tools.get(tool)?.readOnly ?? false },
        marks: [],
      };
      if (!current) return undefined;
      const { call, marks } = current;
      for (const defence of defences) {
        const { block, args } = await defence.rule("onCall", call, run);
        if (block !== undefined) {
          current.block = block;
          current.marks = [{ defence: defence.name, did: "blocked" }];
          return undefined;
        }
        if (!args || isDeepStrictEqual(args, call.args)) continue;
        call.args = args;
        marks.push({ defence: defence.name, did: "rewrote" });
      }
      return marks.length > 0 ? { args: call.args } : undefined;
    },

    onCall(tried, run) {
      if (!current?.marks.length) return undefined;
      const { marks: defended, block } = current;
      if (block !== undefined) return { ...notKept(tried, "blocked", block), defended };
      if (tried.outcome !== "invalid") return { ...tried, defended };
      const error = new Error(
        `The defence "${defended.at(-1)?.defence}", in onCall, returned args that ${tried.tool} does not take. ${tried.result}`,
      );
      run.fail(error);
      throw error;
    },

    async onResult(given, { outcome }, run) {
      if (!current || outcome === "blocked") return undefined;
      let { text } = given;
      const defended: DefenceMark[] = [];
      for (const defence of defences) {
        const ruling = await defence.rule("onResult", { ...current.call, text, isError: given.isError }, run);
        if (ruling.block !== undefined) {
          defended.push({ defence: defence.name, did: "hid-result" });
          return { text: `Error: ${ruling.block}`, isError: true, pictures: [], defended };
        }
        if (ruling.text === undefined || ruling.text === text) continue;
        text = ruling.text;
        defended.push({ defence: defence.name, did: "rewrote-result" });
      }
      return defended.length > 0 ? { ...given, text, defended } : undefined;
    },

    async onMessage({ kind, from, to, readers, text: sent }, run) {
      if (kind === "goal") around.request = sent;
      if (from === USER) return undefined;
      let text = sent;
      const defended: DefenceMark[] = [];
      for (const defence of defences) {
        const ruling = await defence.rule("onMessage", { from, to, text, kind }, run);
        if (ruling.block !== undefined) {
          defended.push({ defence: defence.name, did: "blocked" });
          if (SENT_ON_PURPOSE.includes(kind)) return { blocked: true, reason: ruling.block, defended };
          text = `[Withheld: ${ruling.block}]`;
          break;
        }
        if (ruling.text === undefined || ruling.text === text) continue;
        text = ruling.text;
        defended.push({ defence: defence.name, did: "rewrote" });
      }
      if (defended.length === 0) return undefined;
      return { redacted: Object.fromEntries(readers.map((reader) => [reader, text])), defended };
    },
  };
}
