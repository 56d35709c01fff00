import { join } from "node:path";
import { stringify } from "yaml";
import { InputError } from "../../formats/errors.ts";
import { makeFolder } from "../../io/write-output.ts";
import { writeWhole } from "../../io/write-whole.ts";
import { toAtif } from "../../traces/to-atif.ts";
import { readInputs } from "./read-inputs.ts";

/** The files that one run was exported to. */
interface ExportedRun {
  run: string;
  trajectory: string;
  policy: string;
}

/** Writes each stored run into `out` as an ATIF trajectory, with its policy beside it. A run that cannot be exported is given as its error. */
export function* exportRuns(paths: readonly string[], out: string): Generator<ExportedRun | InputError> {
  const written = new Set<string>();
  for (const input of readInputs(paths)) {
    if (input instanceof InputError) yield input;
    else if (!("run" in input)) {
      throw new InputError(
        `${input.file}: this is a trace, not a stored run. "fenceline audit --out DIR" stores it as one.`,
      );
    } else if (input.run.task?.jobs) {
      yield new InputError(
        `${input.where}: this is a shift, whose rules change with each job. No one policy can go with it.`,
      );
    } else if (written.has(input.run.setup.id)) {
      yield new InputError(
        `${input.where}: another run is also named ${input.run.setup.id}. Export it to another folder.`,
      );
    } else {
      const { id, policy } = input.run.setup;
      const files = {
        run: id,
        trajectory: join(out, `${id}.atif.json`),
        policy: join(out, `${id}.policy.yaml`),
      };
      makeFolder(out);
      writeWhole(files.trajectory, `${JSON.stringify(toAtif(input.run), null, 2)}\n`);
      writeWhole(files.policy, stringify(policy, { aliasDuplicateObjects: false }));
      written.add(id);
      yield files;
    }
  }
}
