import { CommanderError } from "commander";
import { InputError, messageOf } from "../formats/errors.ts";
import { EXIT } from "./exit-status.ts";
import { program } from "./program.ts";

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else {
    console.error(program.opts().debug ? error : `fenceline: ${messageOf(error)}`);
    process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.runError;
  }
}
