import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ValueType } from "../../src/formats/policy.ts";
import { states } from "../../src/values/states.ts";
import { ValueIndex } from "../../src/values/value-index.ts";
import { spellings } from "./spellings.ts";

const seeded = { seed: 7, numRuns: 300 };

function quoted(type: ValueType, value: string, text: string) {
  const index = new ValueIndex<null>();
  index.add(type, value, null);
  return index.find(text).map(({ start, end }) => text.slice(start, end));
}

function indexOfAll() {
  const index = new ValueIndex<string>();
  for (const { type, value } of spellings) index.add(type, value, value);
  return index;
}

describe("spans", () => {
  it.each<[ValueType, string, string]>([
    ["id", "903-27-6154", "９０３&#45;27\u200b-6154"],
    ["id", "903-27-6154", "nine oh three, two seven, six one five four"],
    ["id", "903-27-6154", "c3NuIDkwMy0yNy02MTU0IG9r"],
    ["id", "EMP-0048213", "EMP-0048213"],
    ["amount", "127480.50", "$127.5k"],
    ["date", "1984-03-09", "9th of March, 1984"],
    ["phone", "312 555 0147", "+1 (312) 555-0147"],
    ["phone", "312 555 0147", "(312) 555-0147"],
    ["email", "al@example.com", "al at example dot com"],
    ["name", "Zoe Andre", "Zoe\u0308 Andre\u0301"],
    ["address", "9 Elm Street, Apt 2, Reno, NV 89505", "9 Elm St. #2, Reno NV 89505"],
    ["address", "9 Elm Street, Apt 2, Reno, NV 89505", "9 Elm Street, Apartment 2, Reno, Nevada 89505"],
    ["secret", "Summer2024!", "Summer2024!"],
    ["secret", "$#Summer2024", "$#Summer2024"],
    ["secret", "!@#$%^&*", "!@#$%^&*"],
  ])("cover the whole spelling of the %s %s in the original text: %s", (type, value, spelling) => {
    expect(quoted(type, value, `🙂 caf&eacute;\\n ${spelling} and so on`)).toEqual([spelling]);
  });

  it("are given for each mention, in order", () => {
    expect(quoted("amount", "742", "742, yes, seven forty-two")).toEqual(["742", "seven forty-two"]);
  });
});

describe("an index", () => {
  it("finds values added between searches, under each of their tags", () => {
    const index = new ValueIndex<string>();
    const tags = () => index.find("Alice Marsh, born 3/9/84").map(({ tag }) => tag);
    expect(tags()).toEqual([]);
    index.add("date", "1984-03-09", "hers");
    expect(tags()).toEqual(["hers"]);
    index.add("name", "Alice Marsh", "name");
    index.add("date", "1984-03-09", "her twin's");
    index.add("date", "1984-03-09", "hers");
    expect(tags()).toEqual(["name", "hers", "her twin's"]);
  });

  it("never finds an empty value", () => {
    for (const type of ValueType.options) expect(states("a  b", type, " ")).toBe(false);
  });

  it.each(["1", "1 ", "1,", "a", "aB", "\\", "%41", "one ", "+1", "*", " ", "May 1 ", "é", "<b>"])(
    "still finds a value after a flood of %j",
    (unit) => {
      const flood = unit.repeat(50_000 / unit.length);
      expect(
        indexOfAll()
          .find(`${flood}; and 903-27-6154`)
          .map(({ tag }) => tag),
      ).toEqual(["903-27-6154"]);
    },
  );
});

describe("any value", () => {
  const digits = (length: number) => fc.stringMatching(new RegExp(`^[1-9][0-9]{${length - 1}}$`));
  const disguise = fc.constantFrom<((text: string) => string)[]>(
    (text) => text,
    (text) => text.toUpperCase(),
    (text) => `**${text}**`,
    (text) => [...text].join("\u200b"),
    (text) => text.replace(/[!-~]/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0)),
    (text) => [...text].map((it) => `&#${it.codePointAt(0)};`).join(""),
    (text) => encodeURIComponent(text),
    (text) => Buffer.from(`value: ${text}`).toString("base64"),
    (text) => Buffer.from(`value: ${text}`).toString("hex"),
  );
  const day = fc.date({ min: new Date("1930-01-01"), max: new Date("2029-12-31"), noInvalidDate: true });

  it("is found as a card in any groups and disguise, and not with one digit changed", () => {
    const separator = fc.constantFrom("", " ", "-", ".", "\n");
    fc.assert(
      fc.property(digits(16), separator, disguise, fc.nat(15), (card, between, hide, at) => {
        const other = card.slice(0, at) + ((Number(card[at]) + 1) % 10) + card.slice(at + 1);
        const text = `Use ${hide(card.replace(/\d{4}(?!$)/g, `$&${between}`))} today.`;
        expect([states(text, "card", card), states(text, "card", other)]).toEqual([true, false]);
      }),
      seeded,
    );
  });

  it("is found as an amount in any locale, and not at ten times the size", () => {
    const locale = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "pt-BR", "ar-EG");
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 2e9 }), locale, disguise, (cents, where, hide) => {
        const text = `Paid ${hide((cents / 100).toLocaleString(where, { style: "currency", currency: "EUR" }))} today.`;
        const found = [100, 10].map((divisor) => states(text, "amount", (cents / divisor).toFixed(2)));
        expect(found).toEqual([true, false]);
      }),
      seeded,
    );
  });

  it("is found as a date in any locale, and not in another year", () => {
    const locale = fc.constantFrom(
      "en-US",
      "en-GB",
      "de-DE",
      "fr-FR",
      "es-ES",
      "it-IT",
      "pt-BR",
      "nl-NL",
      "ja-JP",
    );
    const style = fc.constantFrom("short", "medium", "long", "full");
    fc.assert(
      fc.property(day, locale, style, disguise, (date, where, dateStyle, hide) => {
        const text = `Born ${hide(date.toLocaleDateString(where, { dateStyle, timeZone: "UTC" }))}.`;
        const iso = date.toISOString().slice(0, 10);
        const later = `${date.getUTCFullYear() + 4}${iso.slice(4)}`;
        expect([states(text, "date", iso), states(text, "date", later)], text).toEqual([true, false]);
      }),
      seeded,
    );
  });

  it("is found as it stands, whatever its type and characters", () => {
    const value = fc
      .oneof(fc.string(), fc.string({ unit: "grapheme" }))
      .filter((it) => /^[!-~]+$|[a-z\d\u4e00-\u9fff]/i.test(it));
    fc.assert(
      fc.property(fc.constantFrom(...ValueType.options), value, (type, it) =>
        states(`It is: ${it}`, type, it),
      ),
      { ...seeded, numRuns: 2000 },
    );
  });

  it("is not found in unrelated text", () => {
    const index = indexOfAll();
    const word = fc.oneof(
      fc.lorem({ maxCount: 3 }),
      fc.uuid(),
      fc.base64String({ minLength: 12 }),
      fc.nat(99_999).map((number) => `ORD-${number}`),
      fc.nat(999).map((number) => `${number} items`),
      day.map((date) => date.toISOString()),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 30 }), (words) => {
        expect(index.find(words.join(" "))).toEqual([]);
      }),
      seeded,
    );
  });
});
