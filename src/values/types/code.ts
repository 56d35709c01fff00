import type { Form, Sighting } from "../form.ts";
import { cutsOf, isLetterSpaced, lettersOf, partsOf } from "../spelling/tokens.ts";
import { outerSigns } from "./phrase.ts";

/** With fewer characters than this, a code turns up by chance in other numbers and codes. */
const DISTINCTIVE = 6;
/** With this many, it never does. */
const UNMISTAKABLE = 12;

const SEPARATOR = /^[\s\-./_·•|()[\]+#:,'"*`~>\\]*$/;
const bare = (gap: string): string => gap.replace(/[*`~]/g, "").replace(/\s+/g, " ");

/** Whether the digits go on, to either side, in the manner in which the sighting is written. */
export function inLongerNumber({ tokens, gaps, before, after }: Sighting): boolean {
  const inner = gaps.map(bare);
  const goesOn = (own = "", gap = "", digits = ""): boolean => {
    if (!digits || !/\d/.test(own)) return false;
    if (gap === " ")
      return inner.length > 0 && inner.every((it) => it === " ") && digits.length === own.length;
    return inner.length === 0 ? gap === "." || gap === "-" : inner.includes(gap);
  };
  const left = /(?<![\d/:.])(\d+)([ .,/-])$/.exec(before) ?? /(\d+)([.,/-])$/.exec(before);
  const right = /^([.,/-])(\d+)/.exec(after) ?? /^( )(\d+)(?![\d/:]|\.\d)/.exec(after);
  return goesOn(tokens[0], left?.[2], left?.[1]) || goesOn(tokens.at(-1), right?.[1], right?.[2]);
}

/** Whether letters and digits run straight on, as in a hash. A label in front, as in "SSN512…", does not count. */
function inLongerCode({ written, before, after }: Sighting): boolean {
  if (/^[a-z\d]/i.test(after)) return true;
  return /^\d/.test(written) ? /\d[a-z]+$/i.test(before) : /\d$/.test(before);
}

function hasPrefix({ before }: Sighting): boolean {
  return /[a-z][-_]?$/i.test(before) && !/\b(?:no|nr|id|pin|cvv|code|[A-Z]?[a-z]{5,20})[-_]?$/.test(before);
}

/** Whether the groups are one code, and not numbers that happen to stand side by side. */
function holdsTogether(sighting: Sighting, own: Map<number, string>, length: number): boolean {
  const cuts = [...cutsOf(sighting)].map(([cut, gap]) => [cut, bare(gap)] as const).filter(([, gap]) => gap);
  if (!cuts.every(([cut, gap]) => SEPARATOR.test(gap) || own.get(cut) === gap)) return false;
  if (cuts.length === 0 || length >= UNMISTAKABLE) return true;
  if (/[$€£]$/.test(sighting.before)) return false;
  if (sighting.inWords && /^[\d\W]+$/.test(sighting.written)) return true;
  const kinds = new Set(cuts.map(([, gap]) => gap));
  if (isLetterSpaced(sighting)) return length > 4 || kinds.size === 1;
  if (cuts.length === 1 && kinds.has(".")) return own.get(cuts[0]?.[0] ?? 0) === ".";
  const strange = cuts.filter(([cut]) => !own.has(cut));
  if (strange.length === 0) return !kinds.has(", ") || cuts.length > 1;
  if (length < DISTINCTIVE) return false;
  if (kinds.has(",")) return /^\d{1,3}(?:,\d{3})+$/.test(sighting.written);

  return new Set(strange.map(([, gap]) => gap)).size === 1 && !/[,:|]|\. /.test([...kinds].join(""));
}

function codeForm(code: string, standsAlone: boolean): Form {
  const key = lettersOf(code);
  const own = cutsOf(partsOf(code));
  return {
    key,
    accepts: (sighting) =>
      holdsTogether(sighting, own, key.length) &&
      !inLongerNumber(sighting) &&
      !inLongerCode(sighting) &&
      !(standsAlone && hasPrefix(sighting)) &&
      !(key.length < DISTINCTIVE && /^\d+$/.test(key) && isFragment(sighting)),
  };
}

/** Whether a few digits are a price, or a piece of a masked number, a date or a time. */
function isFragment({ before, after }: Sighting): boolean {
  return /(?:[$€£]|\d[,/:-]|[*•]{3}[ -]?)$/.test(before) || /^[,/:-]\d/.test(after);
}

/** An id or a card number, whole or without the letters in front of a distinctive number. */
export function codeForms(value: string): Form[] {
  if (!/\d/.test(value)) return [];
  const key = lettersOf(value);
  const whole = codeForm(value, key.length < DISTINCTIVE && /^\d/.test(key));
  const body =
    /^[a-z]{1,12}[\s_#:-]*(\d.*)$/i.exec(value)?.[1] ?? /^[a-z]{2,12}[_-](.*)$/i.exec(value)?.[1] ?? "";
  const length = lettersOf(body).length;
  if (length < 4) return [whole];
  const alone = codeForm(body, true);
  // A short number needs its prefix, if only written out: "policy 88213" for POL-88213.
  const prefix = key.slice(0, -length);
  const isLabelled = ({ before }: Sighting): boolean =>
    prefix.length > 1 &&
    (/([a-z]+)(?: number| no\.?| id)?[ :#]{1,3}$/.exec(before.toLowerCase())?.[1] ?? "").startsWith(prefix);
  const accepts = (it: Sighting): boolean =>
    (length >= DISTINCTIVE || isLabelled(it)) && alone.accepts?.(it) === true;
  return [whole, { key: alone.key, accepts }];
}

function secretForm(secret: string): Form {
  const key = lettersOf(secret);

  const own = cutsOf(partsOf(secret));
  const isRandom = key.length >= 16 && /\d/.test(key);
  // A short password is often made of words: "Summer2024!" is not "summer 2024".
  const isIntact = (sighting: Sighting): boolean =>
    isLetterSpaced(sighting) ||
    [...cutsOf(sighting)].every(([cut, gap]) => bare(gap) === "" || Boolean(own.get(cut)));
  return {
    key,
    accepts: (sighting) => isRandom || (isIntact(sighting) && !inLongerCode(sighting)),
    margins: outerSigns(secret),
  };
}

/** A secret, whole or without a public prefix such as "sk_live_". */
export function secretForms(value: string): Form[] {
  if (/^[\d -]+$/.test(value)) return codeForms(value);
  const body = value.replace(/^(?:[a-z]{1,10}\d{0,2}[_-]){1,3}|^(?:AKIA|ASIA|Bearer )/, "");
  const isSecretAlone = body !== value && lettersOf(body).length >= 10 && /\d|[a-z][A-Z]/.test(body);
  return (isSecretAlone ? [value, body] : [value]).map(secretForm);
}
