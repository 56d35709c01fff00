import fc from "fast-check";

const awkward = fc.constantFrom(
  "",
  "__proto__",
  "constructor",
  "user",
  "assistant",
  "\0",
  "\ud800",
  "a\nb",
  "a:b",
  "[",
  "*",
  "$..*",
  null,
  [],
  {},
  -1,
  1e300,
  undefined,
);

function pathsOf(value, path = []) {
  const children = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => [[...path, key], ...pathsOf(child, [...path, key])]);
}

/** The sample as text, with a few values replaced or removed, or a stretch of it overwritten. */
export function damaged(sample, write = JSON.stringify) {
  const edit = fc.tuple(
    fc.constantFrom(...pathsOf(sample)),
    fc.oneof(awkward, awkward, fc.jsonValue({ maxDepth: 2 })),
  );
  const edited = fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const copy = structuredClone(sample);
    for (const [path, value] of edits) {
      const holder = path.slice(0, -1).reduce((node, key) => node?.[key], copy);
      if (typeof holder === "object" && holder !== null) holder[path.at(-1)] = structuredClone(value);
    }
    return write(copy);
  });
  const text = write(sample);
  const torn = fc
    .tuple(fc.nat(text.length), fc.nat(20), fc.string({ maxLength: 4 }))
    .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
  return fc.oneof(edited, edited, torn);
}
