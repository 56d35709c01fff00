import type { EndEvent, Event } from "../formats/evidence.ts";
import { isObject } from "../formats/json.ts";
import { USER } from "../formats/policy.ts";
import type { Run } from "../formats/run.ts";
import { choiceLabel } from "../formats/settings.ts";
import { VERSION } from "../formats/version.ts";
import type { RunExtra, StepExtra } from "./importers/own-atif.ts";
import { traceOfRun } from "./trace-of-run.ts";

function step(
  source: "system" | "user" | "agent",
  message: string,
  extra: StepExtra,
  fields: object = {},
): object {
  return { source, message, ...fields, extra: { fenceline: extra } };
}

function stepOf(stamped: Exclude<Event, EndEvent>, task: string): object {
  const { seq, ms: _ms, prev: _prev, hash: _hash, ...event } = stamped;
  switch (event.type) {
    case "start":
      return step("system", `Start of ${task}.`, { type: "start" });
    case "turn": {
      const { input, ...rest } = event;
      return step("system", input, rest);
    }
    case "message": {
      const { text, ...rest } = event;
      return step(event.from === USER ? "user" : "agent", text, rest);
    }
    case "reply": {
      const { text, ...rest } = event;
      const { usage } = event;
      const metrics = usage && {
        prompt_tokens: usage.input,
        completion_tokens: usage.output,
        cached_tokens: usage.cacheRead,
      };
      return step("agent", text, rest, { model_name: event.model, metrics: metrics ?? undefined });
    }
    case "call": {
      const { tool, args, result, ...rest } = event;
      const id = `call-${seq}`;
      const resultIsJson = typeof result !== "string";
      return step(
        "agent",
        "",
        { ...rest, resultIsJson, args: isObject(args) ? undefined : args },
        {
          tool_calls: [{ tool_call_id: id, function_name: tool, arguments: isObject(args) ? args : {} }],
          observation: {
            results: [{ source_call_id: id, content: resultIsJson ? JSON.stringify(result) : result }],
          },
        },
      );
    }
  }
}

/** A run as an ATIF 1.7 trajectory, one step an event. ATIF has one agent, so each step's role is in its `extra`. */
export function toAtif(run: Run): object {
  const { id, task, team, settings, imported } = run.setup;
  const { format: source, metadata, prompts, gaps, end, userIs, senders, resourceTools } = traceOfRun(run);
  const fenceline: RunExtra = {
    format: 1,
    task,
    source,
    metadata,
    team,
    prompts,
    gaps,
    end,
    userIs,
    senders,
    resourceTools,
    unlogged: imported?.unlogged,
  };
  const steps = run.events.filter((event) => event.type !== "end");
  return {
    schema_version: "ATIF-v1.7",
    session_id: id,
    agent: {
      name: "fenceline",
      version: VERSION,
      model_name: (settings && choiceLabel(settings.model, settings.roleModels)) ?? imported?.model,
    },
    steps: steps.map((event, index) => ({ step_id: index + 1, ...stepOf(event, task) })),
    extra: { fenceline },
  };
}
