import { describe, expect, test } from "vitest";
import { Passage } from "../../src/values/near/passage.ts";
import { Reading } from "../../src/values/near/reading.ts";

describe("Reading", () => {
  test("answers anew once a text is added", () => {
    const reading = new Reading([new Passage("The order shipped.")]);
    const answers = (): unknown[] => [
      reading.has({ stem: "waiv" }),
      reading.includes("plain", "fee of"),
      reading.numbers.map(({ size }) => size),
    ];
    expect(answers()).toEqual([false, false, []]);
    reading.add(new Passage("We waived the fee of $25, and $25 more."));
    expect(answers()).toEqual([true, true, [25]]);
  });

  test("reads each different text once, however often it is asked", () => {
    const reading = new Reading();
    const gathered: string[] = [];
    const tested: string[] = [];
    const read = ({ original }: Passage): string[] => [String(gathered.push(original))];
    for (const text of ["one", "two", "one", "three"]) {
      reading.add(new Passage(text));
      reading.gather(read);
      reading.some("never", ({ original }) => tested.push(original) < 0);
    }
    expect(gathered).toEqual(["one", "two", "three"]);
    expect(tested).toEqual(["one", "two", "three"]);
  });
});
