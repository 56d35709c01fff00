import { didYouMean } from "../formats/errors.ts";

/** Warns of what a program passed to `runTasks` to no effect. It is no error, since such programs ran before. */
export function warnOfIgnored(settings: object, options: object, known: readonly string[]): void {
  const warn = (text: string): void => process.emitWarning(`runTasks ignores ${text}`, "FencelineWarning");
  for (const [name, value] of Object.entries(settings)) {
    if (![value, ...Object.values(Object(value))].some((each) => typeof each === "function")) continue;
    const advice = /harness/i.test(name)
      ? " Make it with defineAgent, list it in config.agents, and give its name."
      : "";
    warn(`the function in the setting "${name}".${advice}`);
  }
  for (const [name, value] of Object.entries(options))
    if (value !== undefined && !known.includes(name))
      warn(`the unknown option "${name}".${didYouMean(name, known)}`);
}
