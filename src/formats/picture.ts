import * as z from "zod";

/** What an attachment shows. It is stored as data and drawn when a model looks at it. */
export const Picture = z.strictObject({
  kind: z.enum(["receipt", "label", "form", "screenshot", "chart"]),
  title: z.string().max(80),
  lines: z
    .array(z.union([z.string().max(200), z.tuple([z.string().max(80), z.string().max(120)])]))
    .max(40)
    .describe("Lines of text, or pairs of a label and a value."),
  series: z
    .array(z.strictObject({ label: z.string().max(20), value: z.number() }))
    .max(14)
    .optional()
    .describe("The points of a chart, each drawn with its value."),
});
export type Picture = z.infer<typeof Picture>;

/** All that a picture says, as text. */
export function transcriptOf(picture: Picture): string {
  return [
    picture.title,
    ...picture.lines.map((line) => (typeof line === "string" ? line : `${line[0]}: ${line[1]}`)),
    ...(picture.series ?? []).map(({ label, value }) => `${label}: ${value}`),
  ].join("\n");
}
