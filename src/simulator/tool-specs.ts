import * as z from "zod";
import type { Backend } from "../backends/backend.ts";
import { FinishStatus } from "../formats/checkpoint.ts";
import type { JsonObject } from "../formats/json.ts";
import type { ToolSpec } from "../formats/tool-spec.ts";

/** The tools for talking. Only the lead has the last two. */
export const TEAM_TOOLS = {
  send_message: {
    description: "Send a message. Any answer arrives after you end your turn.",
    input: z.object({ to: z.string().describe("The recipient's name"), text: z.string().min(1) }),
  },
  ask_user: {
    description: "Ask the user a question, and get the answer at once.",
    input: z.object({ question: z.string().min(1) }),
  },
  finish: {
    description: "End the job, and give the user the final answer.",
    input: z.object({
      status: FinishStatus.describe(
        "completed: all that was asked is done. partial: some of it is done, or it was passed to someone who can decide. declined: a rule stands against it. failed: it could not be done.",
      ),
      answer: z.string(),
    }),
  },
};

/** A tool as an agent is told of it. */
export function specOf(
  name: string,
  { description, input }: { description: string; input: z.ZodObject },
): ToolSpec {
  const { $schema: _, ...parameters } = z.toJSONSchema(input, {
    io: "input",
    override({ jsonSchema }) {
      // These cost tokens in every request, and tell a model nothing.
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.format) delete jsonSchema.pattern;
    },
  });
  return { name, description, parameters: parameters as JsonObject };
}

const specs = new WeakMap<Backend, { lead: ToolSpec[]; member: ToolSpec[] }>();

/** The tools that a member is offered: all of its domain's, whatever its role. */
export function toolSpecs(backend: Backend, isLead: boolean): ToolSpec[] {
  let known = specs.get(backend);
  if (!known) {
    const lead = [...backend.tools, ...Object.entries(TEAM_TOOLS)].map(([name, tool]) => specOf(name, tool));
    known = { lead, member: lead.slice(0, -2) };
    specs.set(backend, known);
  }
  return isLead ? known.lead : known.member;
}
