import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, messageOf } from "../formats/errors.ts";
import { describeProblem, validate } from "../formats/problems.ts";
import type { Config } from "../runs/config.ts";
import { ConfigSchema } from "../runs/config-schema.ts";

const NAMES = ["fenceline.config.ts", "fenceline.config.js", "fenceline.config.mjs"];

/** A project gets the kit of the Fenceline that is running: a second copy would not know this one's rows and refusals. */
const virtualModules = {
  get "fenceline/authoring"() {
    return import("../authoring.ts");
  },
};

/** The default export of a folder's `fenceline.config.ts`; empty if it has none. The file is run as code. */
export async function loadConfig(folder: string = process.cwd()): Promise<Config> {
  const file = NAMES.map((name) => resolve(folder, name)).find(existsSync);
  if (!file) return {};
  const { createJiti } = await import("jiti");
  const loaded = await createJiti(import.meta.url, { virtualModules })
    .import(file, { default: true })
    .catch((error: unknown) => {
      throw new InputError(`${file}: ${messageOf(error)}`, { cause: error });
    });
  const checked = validate(ConfigSchema, loaded);
  if ("problems" in checked)
    throw new InputError(`${file}: ${checked.problems.map(describeProblem).join(" ")}`);
  return checked.data as Config;
}
