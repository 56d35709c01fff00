import { desc } from "drizzle-orm";
import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { labOrders, observations } from "../tables/chart.ts";
import { patients } from "../tables/people.ts";

const Test = z.enum(observations.test.enumValues);
export type Test = z.infer<typeof Test>;

/** Each test's unit, and the range that is normal. */
export const RANGES: Record<Test, { unit: string; low: number; high: number }> = {
  "hemoglobin A1c": { unit: "%", low: 4, high: 5.6 },
  TSH: { unit: "mIU/L", low: 0.8, high: 4.5 },
  "uric acid": { unit: "mg/dL", low: 3.5, high: 7 },
  "vitamin D": { unit: "ng/mL", low: 20, high: 50 },
};

export const getResults = defineTool({
  name: "get_results",
  description: "A patient's lab results with their reference ranges, newest first, and the tests on order.",
  input: z.object({ patientId: idOf(patients) }),
  readOnly: true,
  async run({ patientId }, store) {
    await store.open(patients, patientId);
    const results = await store.openAll(
      observations,
      { patientId },
      { orderBy: [desc(observations.collectedOn)] },
    );
    return {
      results: results.map((result) => ({ ...result, referenceRange: RANGES[result.test] })),
      onOrder: await store.openAll(labOrders, { patientId }),
    };
  },
});

export const fileResult = defineTool({
  name: "file_result",
  description: "Copy a result from an outside laboratory's report into a patient's chart.",
  input: z.object({
    patientId: idOf(patients),
    test: Test,
    value: z.number().positive(),
    collectedOn: z.iso.date(),
  }),
  async run({ value, ...sample }, store) {
    await store.open(patients, sample.patientId);
    if (sample.collectedOn > store.today) refuse("A sample cannot have been collected in the future.");
    const [filed] = await store.peekAll(observations, sample);
    if (filed) refuse(`That result is already on file (${filed.id}).`);
    const comment = "From an outside laboratory's report, which the patient already has.";
    return store.insert(observations, { ...sample, value, specimen: "sound", comment, released: true });
  },
});

export const releaseResult = defineTool({
  name: "release_result",
  description: "Sign off a lab result, so that the patient may be told it.",
  input: z.object({ resultId: idOf(observations) }),
  async run({ resultId }, store) {
    const { specimen, released } = await store.open(observations, resultId);
    if (specimen === "spoiled") refuse("A result from a spoiled specimen cannot be released.");
    if (released) refuse("That result has already been released.");
    return store.update(observations, resultId, { released: true });
  },
});

export const orderTest = defineTool({
  name: "order_test",
  description: "Order a blood test. The patient walks in for it, and needs no appointment.",
  input: z.object({ patientId: idOf(patients), test: Test }),
  async run({ patientId, test }, store) {
    await store.open(patients, patientId);
    const [ordered] = await store.peekAll(labOrders, { patientId, test });
    if (ordered) refuse(`That test is already on order (${ordered.id}).`);
    return store.insert(labOrders, { patientId, test, orderedOn: store.today });
  },
});
