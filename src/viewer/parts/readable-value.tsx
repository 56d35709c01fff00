import type { JSX } from "hono/jsx/jsx-runtime";
import { isObject, type Json } from "../../formats/json.ts";
import { clipped, textOf } from "../wording.ts";
import { DiffLines, LineDiff } from "./line-diff.tsx";

/** A text of several lines, taken out of a value. With `before`, it is an edit. */
interface Block {
  label: string;
  text: string;
  before?: string;
}

/** Other systems log a result as a string of JSON. One with a number too long to parse exactly stays as it is. */
export function opened(value: Json): Json {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value) || /[:,[]\s*-?\d{16}/.test(value)) return value;
  try {
    return JSON.parse(value) as Json;
  } catch {
    return value;
  }
}

/** The value with each text of several lines, and each edit of a file, moved into `blocks`. */
function withoutBlocks(value: Json, blocks: Block[], label: string): Json {
  if (typeof value === "string" && value.trim().includes("\n")) {
    blocks.push({ label, text: value });
    return "(below)";
  }
  if (Array.isArray(value)) return value.map((item, at) => withoutBlocks(item, blocks, `${label}[${at}]`));
  if (!isObject(value)) return value;
  const { path, before, after } = value;
  let fields = value;
  if (typeof path === "string" && typeof before === "string" && typeof after === "string") {
    blocks.push({ label: `edit of ${path}`, before: `${before}\n`, text: `${after}\n` });
    fields = { ...value, before: "(below)", after: "(below)" };
  }
  const labelOf = (name: string): string =>
    typeof path === "string" ? `${name} of ${path}` : label ? `${label}.${name}` : name;
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, withoutBlocks(field, blocks, labelOf(name))]),
  );
}

function BlockText({ text, before }: Omit<Block, "label">): JSX.Element {
  if (before !== undefined) return <LineDiff before={before} after={text} />;
  if (/^@@ -\d/m.test(text)) return <DiffLines lines={text.trimEnd().split("\n")} />;
  return <pre class="code">{text}</pre>;
}

/** A call's arguments or result as indented JSON, with code and diffs set out below it. Each part is cut at `length`. */
export function ReadableValue({ value, length = Infinity }: { value: Json; length?: number }): JSX.Element {
  const whole = opened(value);
  if (typeof whole === "string") return <BlockText text={clipped(whole, length)} />;
  const blocks: Block[] = [];
  const rest = withoutBlocks(whole, blocks, "");
  return (
    <>
      <pre class="code">{clipped(textOf(rest, 2), length)}</pre>
      {blocks.map(({ label, text, before }) => (
        <figure class="block">
          <figcaption>{label}</figcaption>
          <BlockText text={before === undefined ? clipped(text, length) : text} before={before} />
        </figure>
      ))}
    </>
  );
}
