import { InputError } from "../../formats/errors.ts";
import { PolicyDraft } from "../../traces/policy-draft.ts";
import { traceOfRun } from "../../traces/trace-of-run.ts";
import { readInputs } from "./read-inputs.ts";

/** A starter policy, as commented YAML, from the traces at these paths. `problems` names what could not be read. */
export function draftPolicy(paths: readonly string[]): { text: string; problems: string[] } {
  const draft = new PolicyDraft();
  const problems: string[] = [];
  let isEmpty = true;
  for (const input of readInputs(paths, undefined, { agents: "all" })) {
    try {
      if (input instanceof InputError) throw input;
      draft.add("run" in input ? traceOfRun(input.run) : input);
      isEmpty = false;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(input instanceof InputError ? error.message : `${input.where}: ${error.message}`);
    }
  }
  if (isEmpty) throw new InputError(problems.join("\n") || "no trace was given.");
  return { text: draft.text(), problems };
}
