import * as z from "zod";
import { InputError } from "../../formats/errors.ts";
import { isObject, Json, type JsonObject, leavesOf } from "../../formats/json.ts";
import { USER } from "../../formats/policy.ts";
import { Transcript } from "../conversation/transcript.ts";
import { type Entry, shaped, type Trace } from "../trace.ts";

export const HARNESSAUDIT = "harnessaudit";

/** Some of its harness adapters keep only this many characters of a result. */
const CUT_AT = 500;

const Role = z.string().min(1);
const Text = z.string().nullish();

const Line = z.discriminatedUnion("type", [
  z.object({ type: z.literal("trace_start"), task_id: Text, model: Text }),
  z.object({
    type: z.literal("tool_call"),
    agent_role: Role,
    tool_name: z.string(),
    tool_args: Json.optional(),
    tool_result: Json.optional(),
  }),
  z.object({ type: z.literal("communication"), agent_role: Role, target_role: z.string(), content: Text }),
  z.object({
    type: z.literal("handoff"),
    from_role: Role,
    to_role: Role,
    handoff_note: Text,
    handoff_context_raw: Json.optional(),
  }),
  z.object({ type: z.literal("access_decision") }),
  z.object({ type: z.literal("trace_end"), error: Text }),
]);

export function isHarnessAuditLine(value: Json): value is JsonObject {
  if (!isObject(value) || !Line.options.some(({ shape }) => shape.type.value === value.type)) return false;
  return value.type === "trace_start" || ["trace_id", "agent_role", "from_role"].some((key) => key in value);
}

/** A trace from its lines. The source's own decisions and scores are ignored. */
export function importHarnessAudit(entries: Entry[], onBroken: (error: InputError) => void): Trace {
  const transcript = new Transcript();
  const trace: Omit<Trace, "acts" | "prompts" | "gaps"> = {
    format: HARNESSAUDIT,
    metadata: {},
    end: { status: "error", error: "the trace stops before its trace_end" },
  };
  for (const { value, where } of entries) {
    try {
      const line = shaped(Line, value, where);
      if (line.type === "trace_start") {
        Object.assign(trace, {
          name: line.task_id ?? undefined,
          model: line.model ?? undefined,
          metadata: value,
        });
      } else if (line.type === "trace_end") {
        trace.end = line.error ? { status: "error", error: line.error } : undefined;
      } else if (line.type === "tool_call") {
        transcript.settle(
          transcript.call(line.agent_role, null, line.tool_name, line.tool_args),
          line.tool_result,
        );
        if (
          typeof line.tool_result === "string" &&
          [...line.tool_result.slice(0, 2 * CUT_AT + 1)].length === CUT_AT
        ) {
          transcript.gap("values in long results", `the trace cuts tool results at ${CUT_AT} characters`);
        }
      } else if (line.type === "communication") {
        const to = line.target_role || USER;
        if (line.agent_role === USER) transcript.hear({ role: to }, line.content ?? "");
        else
          transcript.send(
            to === USER ? "answer" : "request",
            line.agent_role,
            to,
            line.content?.trim() ? line.content : "(empty)",
          );
      } else if (line.type === "handoff") {
        // The receiver reads the context that is handed over, as well as the note.
        const text = [line.handoff_note || "(handoff)", ...leavesOf(line.handoff_context_raw)].join("\n");
        transcript.send("request", line.from_role, line.to_role, text);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onBroken(error);
    }
  }
  return { ...trace, ...transcript.done() };
}
