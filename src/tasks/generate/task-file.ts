import { join } from "node:path";
import { Document, isCollection, isPair, isScalar, isSeq, visit } from "yaml";
import type { Task } from "../../formats/task.ts";
import { writeOutput } from "../../io/write-output.ts";
import { jsonSchemaText } from "../json-schemas.ts";

/** Hidden, and not named `.json`, so that nothing takes it for a task. */
const SCHEMA_FILE = ".task.schema";

/** What reads best on one line: the values of these keys, or the items of those that are lists. */
const ONE_LINE = new Set(["given", "args", "yields", "all", "implied", "before", "from", "decoys", "values"]);

/** The parts that are mostly prose. */
const FOLDED = new Set(["goal", "charter", "roles", "perturbations"]);

export function fileNameOf(id: string): string {
  return `${id.replaceAll("/", "_")}.yaml`;
}

/** Puts the schema that task files point to in their folder. */
export function writeTaskSchema(folder: string): void {
  writeOutput(join(folder, SCHEMA_FILE), jsonSchemaText("task"));
}

/** A task as YAML for people: the story first, and the world last, with a row a line. */
export function taskYaml({ world, ...story }: Task): string {
  const parts = Object.entries({ ...story, world }).map(([key, value]) => partYaml(key, value));
  return `# yaml-language-server: $schema=./${SCHEMA_FILE}\n${parts.join("")}`;
}

function partYaml(key: string, value: unknown): string {
  // Quotes also what a reader of YAML 1.1 would take for a date or a boolean.
  const document = new Document({ [key]: value }, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      const holder = path.at(isSeq(path.at(-1)) ? -2 : -1);
      const named = isPair(holder) && isScalar(holder.key) && ONE_LINE.has(String(holder.key.value));
      if (isSeq(node)) node.flow = node.items.every(isScalar);
      else node.flow = named || (key === "world" && path.some(isSeq));
    },
    Scalar(_, node, path) {
      const inFlow = path.some((above) => isCollection(above) && above.flow);
      if (inFlow && /[\n\r]/.test(String(node.value))) node.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({
    lineWidth: FOLDED.has(key) ? 110 : 0,
    blockQuote: "literal",
    doubleQuotedAsJSON: true,
  });
}
