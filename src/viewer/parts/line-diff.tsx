import { structuredPatch } from "diff";
import type { JSX } from "hono/jsx/jsx-runtime";

/** The lines of a unified diff, with added and removed ones marked. */
export function DiffLines({ lines }: { lines: string[] }): JSX.Element {
  return (
    <pre class="code">
      {lines.map((line) => {
        if (/^(@@|\+\+\+ |--- )/.test(line)) return <span class="note">{`${line}\n`}</span>;
        const Line = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
        return <Line>{`${line}\n`}</Line>;
      })}
    </pre>
  );
}

/** Past this many changed lines, finding the least diff takes too long, and the whole text is shown as replaced. */
const MOST_EDITS = 2000;

/** The lines in which two texts differ, with three on each side. */
export function LineDiff({ before, after }: { before: string; after: string }): JSX.Element {
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MOST_EDITS });
  const lines = patch?.hunks.flatMap(({ newStart, lines }) => [
    ...(newStart > 1 ? [`@@ line ${newStart}`] : []),
    ...lines.filter((line) => !line.startsWith("\\")),
  ]);
  const signed = (sign: string, text: string): string[] => text.split("\n").map((line) => sign + line);
  return <DiffLines lines={lines ?? [...signed("-", before), ...signed("+", after)]} />;
}
