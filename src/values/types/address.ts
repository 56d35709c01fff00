import type { Form, Sighting } from "../form.ts";
import { DIRECTION, STREET_KIND } from "../spelling/street-words.ts";
import { lettersOf, partsOf, tokenSpans } from "../spelling/tokens.ts";
import { continuesNumber, literalForm, sameWords } from "./phrase.ts";

const UNIT_WORDS = ["apartment", "apt", "unit", "suite", "ste", "flat", "floor", "fl", "room", "no"];
const unit = `(?:\\b(?:${UNIT_WORDS.join("|")})\\b\\.? ?#?|#) ?(\\d{1,5}[a-z]?|[a-z]\\d{0,4})\\b`;
const UNIT = new RegExp(unit, "i");
const UNIT_NEXT = new RegExp(`^[\\s.,]{0,4}${unit}`, "i");
const NUMBER_FIRST = new RegExp(`^\\d\\S* .+? (?:${STREET_KIND})\\b(?: (?:${STREET_KIND})\\b)?`, "i");
const KIND_LAST = new RegExp(` (?:${STREET_KIND})$`, "i");
const DIRECTION_INSIDE = new RegExp(` (?:${DIRECTION})\\.?(?= \\S+ \\S)`, "i");
/** "City, ST" or "City 12345", perhaps after a flat's number. */
const TOWN_NEXT = /^\.?(?:,|\n| in) ?((?:[A-Z][A-Za-z]+ ?){1,3})(?:, ?[A-Z]{2}\b|,? \d{5}\b)/;

/** The house number and street: the part of an address that finds the door. */
export function streetLineOf(address: string): string | undefined {
  const box = /\bbox \d+/i.exec(address)?.[0];
  if (box && /^p\.? ?o\.? box/i.test(address)) return `P.O. ${box}`;
  const lines = address.split(/[,\n;]/).map((line) => line.replace(UNIT, "").trim());
  const index = lines.findIndex((line) => /\d/.test(line));
  const line = lines[index] ?? "";
  // "Via Roma, 12" and "12, rue Cler" put a comma beside the number.
  if (/^\d+[a-z]?$/i.test(line))
    return index > 0 ? `${lines[index - 1]} ${line}` : `${line} ${lines[1] ?? ""}`;
  // A last line with its digits at one end is a town and postcode.
  if (/^\d{4,5} \S+$|\d{5}(?:-\d{4})?$/.test(line) && index > 0) return undefined;
  return NUMBER_FIRST.exec(line)?.[0] ?? (/[^\d\s]{2}/.test(line) ? line : undefined);
}

/** An address, whole or as its street line, unless the text goes on to name another flat or town. */
export function addressForms(value: string): Form[] {
  const street = value.length < 400 ? streetLineOf(value) : undefined;
  if (!street) return [];
  const words = new Set(partsOf(value.toLowerCase()).tokens);
  const ownUnit = UNIT.exec(value)?.[1]?.toLowerCase();
  const hasTown = lettersOf(value.replace(UNIT, "")).length > lettersOf(street).length + 2;

  const isElsewhere = ({ after }: Sighting): boolean => {
    const flat = UNIT_NEXT.exec(after);
    if (flat && ownUnit && flat[1]?.toLowerCase() !== ownUnit) return true;
    const town = TOWN_NEXT.exec(after.slice(flat?.[0].length))?.[1];
    return (
      hasTown && town !== undefined && !partsOf(town.toLowerCase()).tokens.some((word) => words.has(word))
    );
  };
  const margins = ({ after }: Sighting): [number, number] => {
    let reach = 0;
    let strangers = 0;
    for (const { start, end } of tokenSpans(after)) {
      const word = after.slice(start, end).toLowerCase();
      // A state may be written out, so the postcode counts after a word or two that the value lacks.
      if (words.has(word) && (strangers === 0 || /\d{4}/.test(word))) reach = end;
      else if (!UNIT_WORDS.includes(word) && ++strangers > 2) break;
    }
    return [0, reach];
  };
  const lineForm = (line: string, test = (_: Sighting): boolean => true): Form => {
    const hasSameWords = sameWords(line.replace(/(?<=[a-z])str\b/i, " str"));
    return {
      key: lettersOf(line),
      accepts: (it) =>
        hasSameWords(it) &&
        !continuesNumber(it) &&
        !/^[a-z\d]/i.test(it.after) &&
        !isElsewhere(it) &&
        test(it),
      margins,
    };
  };

  const forms = [literalForm(value), lineForm(street)];
  if (DIRECTION_INSIDE.test(street)) forms.push(lineForm(street.replace(DIRECTION_INSIDE, "")));
  if (/\dth\b/.test(street)) forms.push(lineForm(street.replace(/(?<=\d)th\b/, "")));
  const [, number, road] = /^(\d\S*) (.+)$/.exec(street) ?? [];
  if (number && road) {
    const endsHere = ({ after }: Sighting): boolean => /^(?:[.,;)\n"]|$| in )/.test(after);
    forms.push(
      lineForm(`${road} ${number}`, endsHere),
      lineForm(`${road} no ${number}`),
      lineForm(`${road} number ${number}`),
    );
    if (KIND_LAST.test(road) && /[a-z]{3} /i.test(road)) {
      const isRoad = (it: Sighting): boolean => / [A-Z]/.test(it.written) && endsHere(it);
      forms.push(lineForm(street.replace(KIND_LAST, ""), isRoad));
    }
  }
  return forms;
}
