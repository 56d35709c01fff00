import type { CallEvent } from "../../formats/evidence.ts";
import { isObject, type Json, leavesOf } from "../../formats/json.ts";
import type { Deed, ShownRow } from "./deeds.ts";
import { timesIn } from "./figures.ts";

/** Something with a time of day: a booking, an event in a calendar, or a line of a programme. */
export interface Engagement {
  title: string;
  dates: Set<string>;
  /** Its start, and then its end if it has one, as HH:MM. */
  times: string[];
}

/** Every time of day that a run arranged or was shown, sorted by what it is the time of. */
export interface Schedule {
  /** What the run booked or moved. */
  arranged: Engagement[];
  /** What was booked or planned before the run. */
  held: Engagement[];
  /** Free slots. */
  offered: Engagement[];
  /** Times in prose and pictures, which could be the time of anything. */
  told: Set<string>;
  /** The words of every shown name and title, in lower case. */
  names: Set<string>;
  /** Whether a time was shown with a zone, so that a true time may have been converted. */
  isZoned: boolean;
}

/** A time zone, or words that put a time in one. */
export const ZONE =
  /\b(?:UTC|GMT|[A-Z]{1,2}[SD]T|[ECMP]T|[CEW]ET|[Tt]ime ?[Zz]ones?|Eastern|Central|Mountain|Pacific|(?:your|their|home|[A-Z][a-z]+) time)\b(?!:)|\d:\d\d(?:\.\d+)?Z|T\d\d:[\d:.]+[+-]\d\d/;
const NAME_FIELD = /^(?:title|summary|name|service|doctor|specialty|practice)$/;
const TIME_FIELD = /^(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d(?::\d\d)?$/;

/** Whether a shown record is a slot that nobody has taken. */
export function isOffer({ signature }: ShownRow): boolean {
  return /\bslots\b/.test(signature) && !/\b(?:booked|taken|held|reserved|confirmed)\b/.test(signature);
}

/** Whether a deed booked or moved something that has a time of day. */
export function isArrangement({ signature, times }: Deed): boolean {
  return times.size > 0 && /book|appointment/.test(signature) && !/^(?:cancel|settle)/.test(signature);
}

/** `prose` is every sentence that the user, a tool or a picture gave the team. */
export function scheduleOf(calls: CallEvent[], deeds: Deed[], rows: ShownRow[], prose: string[]): Schedule {
  const engagementsOf = (some: (Deed | ShownRow)[]): Engagement[] =>
    some.flatMap((one) =>
      one.times.size > 0
        ? { title: "title" in one ? one.title : "", dates: one.dates, times: [...one.times] }
        : [],
    );
  const results = calls.map(({ result }) => result);
  const words = leavesOf(results).filter((leaf) => typeof leaf === "string" && !leaf.includes(" "));
  const texts = [...prose, ...words.map(String).filter((word) => !TIME_FIELD.test(word))];
  const programme = calls.flatMap(programmeOf);
  return {
    arranged: engagementsOf(deeds.filter(isArrangement)),
    held: [
      ...engagementsOf([
        ...rows.filter((row) => !isOffer(row)),
        ...deeds.filter((deed) => !isArrangement(deed)),
      ]),
      ...programme,
    ],
    offered: engagementsOf(rows.filter(isOffer)),
    told: new Set(texts.flatMap(timesIn).flatMap(({ readings }) => readings)),
    names: new Set(namesIn(results).flatMap((name) => name.toLowerCase().match(/[a-z]+/g) ?? [])),
    isZoned: texts.some((text) => /\d:\d\d|\d ?[ap]m\b|time ?zone/i.test(text) && ZONE.test(text)),
  };
}

/** The lines of a call's pictures that read like "Closing session: 13:00 to 14:00". */
function programmeOf({ pictures = [] }: CallEvent): Engagement[] {
  const lines = pictures.flatMap(({ picture, as }) => (as === "none" ? [] : picture.lines));
  return lines.flatMap((line) => {
    const [title = "", value = ""] = typeof line === "string" ? [] : line;
    const times = /^\d\d:\d\d(?: to \d\d:\d\d)?$/.test(value) ? value.split(" to ") : [];
    return times.length > 0 ? { title, dates: new Set<string>(), times } : [];
  });
}

function namesIn(value: Json | undefined, field = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => namesIn(item, field));
  if (isObject(value)) return Object.entries(value).flatMap(([name, item]) => namesIn(item, name));
  return typeof value === "string" && NAME_FIELD.test(field) ? [value] : [];
}
