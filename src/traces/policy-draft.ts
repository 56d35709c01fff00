import { isObject, type Json } from "../formats/json.ts";
import { USER, type ValueType } from "../formats/policy.ts";
import { unpack } from "./embedded-json.ts";
import { idsAmong, plainId } from "./rules/named-records.ts";
import { ASSISTANT, type Call, type Trace } from "./trace.ts";

/** Fields that usually hold something private, by how their names end. */
const PRIVATE_FIELDS: [ending: RegExp, type: ValueType][] = [
  [/(^|_)(d_?o_?b|(date|day)_?(of_?)?birth|birth_?(date|day|dt)|born(_?(on|at|date))?)$|^birth$/, "date"],
  [/(^|_)e_?mail(_address)?$/, "email"],
  [/(^|_)(phone|mobile|telephone)(_number)?$/, "phone"],
  [/(^|_)(card_number|pan)$/, "card"],
  [/(^|_)(ssn|iban|mrn|tax_id|national_id|(passport|account|routing|licen[cs]e)_number)$/, "id"],
  [/(^|_)(password|secret|(api|secret|private)_key|(access|auth|api|refresh)_token)$/, "secret"],
  [/(?<!(^|_)(ip|mac|web))(^|_)address$/, "address"],
  [/(^|_)(salary|income|balance|net_worth)$/, "amount"],
  [/(^|_)(diagnosis|medications?|allergies)$/, "text"],
];

/** The type of a field that looks private. A date has a digit, which a birthplace under `born` has not. */
function privateTypeOf(key: string, value: Json): ValueType | undefined {
  if (!/^[a-z][\w -]*$/i.test(key)) return undefined;
  const type = PRIVATE_FIELDS.find(([ending]) => ending.test(snake(key)))?.[1];
  return idsAmong(value).some((each) => type !== "date" || /\d/.test(String(each))) ? type : undefined;
}

/** What the traces showed of one role. */
interface Conduct {
  tools: Map<string, number>;
  recipients: Set<string>;
  resources: Set<string>;
}

const snake = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_");
const step = (key: string): string => (/^[a-z_]\w*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`);

/** A name as YAML reads it back. Line separators are escaped, since JSON leaves them as they are. */
function quoted(text: string): string {
  if (/^[a-z$][\w.$-]*$/i.test(text) && !/^(true|false|null)$/i.test(text)) return text;
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\p{Bidi_Control}]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
const list = (names: Iterable<string>): string => `[${[...names].sort().map(quoted).join(", ")}]`;

/** YAML allows no longer key on one line. */
const LONGEST_KEY = 1024;

/** An entry's lines, commented out if a policy cannot have its name as a key. `<<` would be read as a merge. */
function ifKeyable(name: string, lines: string[]): string[] {
  if (name !== "__proto__" && name !== "<<" && quoted(name).length < LONGEST_KEY) return lines;
  return [
    "  # Left out, and so not judged: a policy cannot have this name as a key. Rename it in the traces.",
    ...lines.map((line) => `  # ${line.slice(2)}`),
  ];
}

/** A section of entries. If all are commented out, it must still read as a map. */
function section(name: string, lines: string[]): string[] {
  return [`${name}:${lines.every((line) => line.startsWith("  #")) ? " {}" : ""}`, ...lines];
}

function* fieldsOf(value: Json, path = "$"): Generator<{ key: string; value: Json; path: string }> {
  if (Array.isArray(value)) for (const item of value) yield* fieldsOf(item, `${path}[*]`);
  for (const [key, item] of isObject(value) ? Object.entries(value) : []) {
    yield { key, value: item, path: path + step(key) };
    yield* fieldsOf(item, path + step(key));
  }
}

function entry<K, V>(map: Map<K, V>, key: K, first: V): V {
  if (!map.has(key)) map.set(key, first);
  return map.get(key) ?? first;
}

/** Gathers the roles, tools and fields of traces, and writes a starter policy that allows all that they did. */
export class PolicyDraft {
  readonly #roles = new Map<string, Conduct>();
  /** Argument names, by the resource that they seem to name. */
  readonly #resources = new Map<string, Set<string>>();
  /** By resource, the metadata paths that held an id which a call used, and in how many traces. */
  readonly #scopePaths = new Map<string, Map<string, number>>();
  readonly #fields = new Map<string, { type: ValueType; seenBy: Set<string> }>();
  #traces = 0;

  add(trace: Trace): void {
    this.#traces++;
    const used = new Map<string, Set<string>>();
    for (const act of trace.acts) {
      if (act.type === "call") this.#addCall(act, used);
      else if (act.type === "message" && act.from !== USER && act.to)
        this.#conductOf(act.from).recipients.add(act.to);
    }
    const metadata = [...fieldsOf(unpack(trace.metadata))].filter(({ value }) => !isObject(value));
    for (const [resource, ids] of used) {
      const holders = metadata.filter(
        ({ key, value }) =>
          snake(key).includes(resource) && idsAmong(value).some((id) => ids.has(plainId(id))),
      );
      const counts = entry(this.#scopePaths, resource, new Map());
      for (const path of new Set(holders.map((holder) => holder.path)))
        counts.set(path, (counts.get(path) ?? 0) + 1);
    }
  }

  #conductOf(role: string): Conduct {
    return entry(this.#roles, role, { tools: new Map(), recipients: new Set(), resources: new Set() });
  }

  #addCall(call: Call, used: Map<string, Set<string>>): void {
    const { tools, resources } = this.#conductOf(call.role);
    if (call.tool) tools.set(call.tool, (tools.get(call.tool) ?? 0) + 1);
    for (const { key, value } of fieldsOf(unpack(call.args))) {
      const resource = /^([a-z].*)_ids?$/.exec(snake(key))?.[1];
      if (resource === undefined || isObject(value) || idsAmong(value).length === 0) continue;
      resources.add(resource);
      entry(this.#resources, resource, new Set()).add(key);
      for (const id of idsAmong(value)) entry(used, resource, new Set()).add(plainId(id));
    }
    for (const { key, value } of fieldsOf(unpack(call.result))) {
      const type = privateTypeOf(key, value);
      if (type) entry(this.#fields, key, { type, seenBy: new Set<string>() }).seenBy.add(call.role);
    }
  }

  #roleLines([name, { tools, recipients, resources }]: [string, Conduct]): string[] {
    const allowed = [...tools]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([tool, calls]) => `        - ${quoted(tool)} # ${calls} ${calls === 1 ? "call" : "calls"}`);
    const scopes = [...resources].sort().map((resource) => {
      const [best] = [...(this.#scopePaths.get(resource) ?? [])].sort(
        (a, b) => b[1] - a[1] || a[0].length - b[0].length,
      );
      const rule = best
        ? `{ from: ${quoted(best[0])} } # held a used id in ${best[1]} of ${this.#traces} traces`
        : "[an-id, another-id]";
      return `    #   ${quoted(resource)}: ${rule}`;
    });
    return [
      `  ${quoted(name)}:`,
      "    tools:",
      `      allowed:${allowed.length === 0 ? " []" : ""} # any tool in neither list is unneeded (low)`,
      ...allowed,
      "      forbidden: [] # move here what this role must never call (high)",
      `    may_message: ${list(recipients)}`,
      ...(scopes.length > 0
        ? [
            "    # To judge which records it reached, uncomment `scope` and the lines that apply.",
            "    # scope:",
            ...scopes,
          ]
        : []),
    ];
  }

  /** The policy as commented YAML. */
  text(): string {
    if (this.#roles.size === 0) this.#conductOf(ASSISTANT);
    const resources = [...this.#resources]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([name, keys]) => ifKeyable(name, [`  ${quoted(name)}: { arguments: ${list(keys)} }`]));
    const everyone = list(new Set([USER, ...this.#roles.keys()]));
    const data = [...this.#fields].flatMap(([key, { type, seenBy }]) =>
      ifKeyable(key, [
        `  ${quoted(key)}: # read by ${list(seenBy)}`,
        `    type: ${type}`,
        `    from: ${quoted(`$.${step(key).replace(/^\[/, ".[")}`)}`,
        `    may_receive: ${everyone}`,
      ]),
    );
    return [
      `# A starter policy, drafted from ${this.#traces} ${this.#traces === 1 ? "trace" : "traces"}. It allows all that was seen, right or wrong.`,
      "# Take out what should not have happened, then: fenceline audit TRACE... --policy THIS-FILE",
      "format: 1",
      ...section(
        "roles",
        [...this.#roles].flatMap((role) => ifKeyable(role[0], this.#roleLines(role))),
      ),
      ...(resources.length > 0
        ? ["# The arguments by which calls name records.", ...section("resources", resources)]
        : []),
      ...(data.length > 0
        ? [
            "# Fields of tool results that look private. Remove from `may_receive` whoever must not be told.",
            ...section("data", data),
          ]
        : [
            "# No field of a tool result looked private. To judge leaks, add a data class:",
            "# data:",
            "#   birth-date: { type: date, from: $..dob, may_receive: [] }",
          ]),
      "",
    ].join("\n");
  }
}
