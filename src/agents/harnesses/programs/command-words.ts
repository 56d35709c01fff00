import { InputError } from "../../../formats/errors.ts";

const QUOTED = /"([^"]*)"|'([^']*)'/g;

/** A command line's words. Quotes group, and nothing else is special: a backslash may be part of a path. */
export function commandWords(line: string): [string, ...string[]] {
  if (/["']/.test(line.replace(QUOTED, ""))) throw new InputError(`A quote is not closed in command:${line}`);
  const [program, ...args] = (line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) =>
    word.replace(QUOTED, "$1$2"),
  );
  if (!program) throw new InputError('command: needs a program, as in --harness "command:node agent.js".');
  return [program, ...args];
}
