import { existsSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { didYouMean, InputError } from "../formats/errors.ts";
import { Graph, type Settings, TOPOLOGIES } from "../formats/settings.ts";
import { readDocument } from "../io/read-document.ts";

/** A built-in topology by name, or a graph from a file, whose path is taken from `folder`. */
export function readTopology(nameOrFile: string, folder?: string): Settings["topology"] {
  const builtIn = TOPOLOGIES.find((name) => name === nameOrFile);
  if (builtIn) return builtIn;
  const file = folder === undefined ? nameOrFile : resolve(folder, nameOrFile);
  if (!existsSync(file) && !/[./\\]/.test(nameOrFile)) {
    const guess = didYouMean(nameOrFile, TOPOLOGIES);
    throw new InputError(
      `There is no topology "${nameOrFile}".${guess} Give one of ${TOPOLOGIES.join(", ")}, or a file.`,
    );
  }
  const fileName = basename(file, extname(file));
  const graph = readDocument(file, Graph.partial({ name: true }), ({ name = fileName }) =>
    TOPOLOGIES.some((taken) => taken === name)
      ? [{ path: ["name"], message: `"${name}" is a built-in topology. Give the graph another name.` }]
      : [],
  );
  return { ...graph, name: graph.name ?? fileName };
}
