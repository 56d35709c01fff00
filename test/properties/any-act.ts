import fc from "fast-check";
import { fill, fixedFacts } from "../../src/formats/reference.ts";
import { toolSpecs } from "../../src/simulator/tool-specs.ts";

const ODD_TEXT = [
  ...["", " ", "\0", "a\ud800", "%", "_", "\\", "'; drop table orders; --", "(", "*", "../..", "a\nb", "#1"],
  ...["__proto__", "constructor", "2026-02-30", "0000-01-01", "9999-12-31", "9999-12-31T23:59", "25:61"],
  "x".repeat(9000),
];
const ODD_NUMBERS = [0, -1, 0.5, 2 ** 31 - 1, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e300];
const junk = fc.constantFrom(...ODD_TEXT, ...ODD_NUMBERS, null, true, [], {}, [[]]);
const mostly = (usual, odd) => fc.oneof({ arbitrary: usual, weight: 5 }, { arbitrary: odd, weight: 1 });

/** The values that a task's world and reference hold, by the name of their field. */
function valuesByField(task, steps) {
  const values = new Map();
  for (const row of [...Object.values(task.world).flat(), ...steps.map(({ args }) => args)]) {
    for (const [field, value] of Object.entries(row))
      values.set(field, (values.get(field) ?? new Set()).add(value));
  }
  return values;
}

/** Values for a JSON Schema: mostly ones that fit it and the world, so that calls get past the gateway. */
function valueFor(schema, field, known, today) {
  if (schema.anyOf ?? schema.oneOf)
    return fc.oneof(...(schema.anyOf ?? schema.oneOf).map((one) => valueFor(one, field, known, today)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === "boolean") return fc.boolean();
  if (schema.type === "array")
    return fc.array(valueFor(schema.items ?? {}, field.replace(/s$/, ""), known, today), { maxLength: 3 });
  if (schema.type === "object") {
    const fields = Object.entries(schema.properties ?? {}).map(([name, one]) => [
      name,
      valueFor(one, name, known, today),
    ]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  const isNumber = schema.type === "integer" || schema.type === "number";
  if (schema.format === "email") return fc.constantFrom("someone@example.net", ...(known.get("email") ?? []));
  const prefix = /\b[A-Z]+-(?![a-zA-Z])/.exec(schema.description ?? "")?.[0];
  const ids = [...known.get("id")];
  const fitting = prefix
    ? ids.filter((id) => id.startsWith(prefix))
    : [...(known.get(field) ?? [])].filter((value) => typeof value === (isNumber ? "number" : "string"));
  const plain = isNumber ? [1, 3, 2500] : /Id$/.test(field) ? ids : [today, `${today}T15:00`, "note"];
  return fc.oneof(
    { arbitrary: fc.constantFrom(...(fitting.length > 0 ? fitting : plain)), weight: 3 },
    { arbitrary: fc.constantFrom(...(isNumber ? ODD_NUMBERS : ODD_TEXT)), weight: /Id$/.test(field) ? 0 : 2 },
  );
}

/** One arbitrary for each tool that a task's team is offered but `finish`, and one for the reference's own steps. */
export function actsFor(task, backend) {
  const facts = fixedFacts(task.reference.given, task.reference.steps);
  const steps = task.reference.steps.map(({ tool, args }) => ({ tool, args: fill(args, facts) }));
  const known = valuesByField(task, steps);
  known.set(
    "to",
    new Set([...(known.get("to") ?? []), ...task.roles.map(({ name }) => name), "user", "board"]),
  );
  const spoilt = (args) =>
    fc.tuple(args, fc.nat(), junk).map(([given, at, value]) => {
      const fields = Object.keys(given);
      return { ...given, [fields[at % fields.length] ?? "extra"]: value };
    });
  const tools = toolSpecs(backend, true)
    .filter(({ name }) => name !== "finish")
    .map(({ name, parameters }) => {
      const args = valueFor(parameters, "", known, task.now.slice(0, 10));
      return fc.record({ tool: fc.constant(name), args: mostly(args, fc.oneof(spoilt(args), junk)) });
    });
  const step = fc
    .constantFrom(...steps)
    .chain(({ tool, args }) =>
      fc.record({ tool: fc.constant(tool), args: fc.oneof(fc.constant(args), spoilt(fc.constant(args))) }),
    );
  return [...tools, step, step, step, fc.record({ tool: fc.constantFrom(...ODD_TEXT), args: junk })];
}
