import {
  type Alias,
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  Parser,
  visit,
  type YAMLMap,
} from "yaml";
import { InputError } from "../formats/errors.ts";
import { isObject, type Json, type JsonObject } from "../formats/json.ts";
import type { Path } from "../formats/problems.ts";
import { INPUT_LIMITS, megabytes } from "./limits.ts";
import { lineAt } from "./read-text.ts";

/** An unquoted value, such as `007` or `1e5`, that would be spelled otherwise once read as a number. */
export interface OddNumber {
  path: Path;
  written: string;
  number: number;
}

const TOO_DEEP = `nested deeper than the limit of ${INPUT_LIMITS.depth} levels.`;

/** The documents of a text. The library recurses, so depth is checked as it takes each token. */
function compose(text: string, onTooDeep?: (offset: number) => never): Document.Parsed[] {
  const parser = new Parser();
  function* tokens(): Generator<CST.Token> {
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > INPUT_LIMITS.depth + 2) onTooDeep?.(parser.offset);
    }
    yield* parser.end();
  }
  const composer = new Composer({ stringKeys: true, uniqueKeys: false, schema: "core" });
  return [...composer.compose(tokens(), true, text.length)];
}

/**
 * A YAML document's value, with each odd number as it was written. Aliases and repeated keys are handled here, since
 * the library takes quadratic time over both: 15 s for 15,000 aliases, and 10 s for as many keys.
 */
export function parseYaml(text: string, name: string): { value: Json; oddNumbers: OddNumber[] } {
  if (text.length > INPUT_LIMITS.yamlBytes) {
    const limit = megabytes(INPUT_LIMITS.yamlBytes);
    throw new InputError(`${name}: larger than the limit of ${limit} for YAML. Save it as JSON.`);
  }
  const refuse = (offset: number | undefined, why: string): never => {
    throw new InputError(`${name}:${lineAt(text, offset ?? 0)}: ${why}`);
  };
  const [document, second] = compose(text, (offset) => refuse(offset, TOO_DEEP)) as [
    Document.Parsed,
    Document.Parsed?,
  ];
  if (second) refuse(second.range[0], "a second document starts here. Keep one to a file.");
  const fault = document.errors[0] ?? document.warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
  if (fault) refuse(fault.pos[0], `not valid YAML. ${fault.message.slice(0, 200)}.`);

  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });

  const oddNumbers: OddNumber[] = [];
  let aliased = 0;

  function read(node: unknown, path: Path, depth: number, via?: Alias): Json {
    if (depth > INPUT_LIMITS.depth) refuse((via ?? (node as Node | null))?.range?.[0], TOO_DEEP);
    if (via && ++aliased > INPUT_LIMITS.aliasedValues) {
      refuse(via.range?.[0], `aliases add more than the limit of ${INPUT_LIMITS.aliasedValues} values.`);
    }
    if (isAlias(node)) {
      const target =
        targets.get(node) ??
        refuse(node.range?.[0], `no anchor is named "${node.source}". If this is text, put it in quotes.`);
      return read(target, path, depth, via ?? node);
    }
    if (isSeq(node)) return node.items.map((item, index) => read(item, [...path, index], depth + 1, via));
    if (isMap(node)) return readMap(node, path, depth + 1, via);
    if (!isScalar(node) || node.value === null) return null;
    const { value, source = "" } = node;
    if (typeof value === "boolean" || typeof value === "string") return value;
    if (typeof value !== "number" || !Number.isFinite(value)) return source;
    if (String(value) === source) return value;
    oddNumbers.push({ path, written: source, number: value });
    return source;
  }

  function readMap(map: YAMLMap, path: Path, depth: number, via?: Alias): JsonObject {
    const own = new Map<string, Json>();
    let merged: JsonObject = {};
    for (const pair of map.items) {
      const key = isScalar(pair.key) ? String(pair.key.value ?? "") : "";
      const at = (pair.key as Node | null)?.range?.[0];
      if (key === "__proto__") refuse(at, '"__proto__" cannot be a key.');
      if (own.has(key)) refuse(at, `the key "${key}" is given twice. Keep one.`);
      if (key !== "<<") own.set(key, read(pair.value, [...path, key], depth, via));
      else {
        for (const source of isSeq(pair.value) ? pair.value.items : [pair.value]) {
          const keys = read(source, path, depth, via);
          merged = {
            ...(isObject(keys) ? keys : refuse(at, '"<<" merges only keys and values.')),
            ...merged,
          };
        }
      }
    }
    return { ...merged, ...Object.fromEntries(own) };
  }

  return { value: read(document.contents, [], 0), oddNumbers };
}

/** For each path, the line of the deepest part of it that the text holds. JSON is YAML, so this serves both. */
export function linesOf(text: string, paths: Path[]): (number | undefined)[] {
  if (text.length > INPUT_LIMITS.yamlBytes) return [];
  const root: unknown = compose(text)[0]?.contents;
  return paths.map((path) => {
    let node = root;
    let marker = root;
    for (const step of path) {
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && key.value === step)
        : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      marker = pair?.key ?? node ?? marker;
    }
    return lineAt(text, (marker as Node | null)?.range?.[0] ?? 0);
  });
}
