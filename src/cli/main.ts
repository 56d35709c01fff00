import { CommanderError } from "commander";
import { InputError, messageOf } from "../formats/errors.ts";
import { diskFault } from "../io/disk-fault.ts";
import { EXIT } from "./exit-status.ts";
import { program } from "./program.ts";

// A reader such as `head` may close the pipe early. The work goes on, so that files and the exit status stay right.
let outputFault: Error | undefined;
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") outputFault ??= error;
});
process.on("exit", () => {
  if (!outputFault) return;
  console.error(`fenceline: the output was lost. ${diskFault(outputFault) ?? outputFault.message}`);
  process.exitCode ||= EXIT.badInput;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else {
    console.error(program.opts().debug ? error : `fenceline: ${diskFault(error) ?? messageOf(error)}`);
    process.exitCode = error instanceof InputError || diskFault(error) ? EXIT.badInput : EXIT.runError;
  }
}
