import type { ValueType } from "../../formats/policy.ts";
import { rememberRecent } from "../remember-recent.ts";
import { lettersOf } from "../spelling/tokens.ts";
import { type Span, textAfter, textBefore, type View } from "../spelling/view.ts";
import type { NearFinder } from "./hint.ts";
import type { Passage } from "./passage.ts";

/** A shorter run of a code's characters turns up by chance. */
const SHORTEST = 3;
/** A run this long counts even inside a longer word. */
const UNMISTAKABLE = 8;
/** Letters and digits, less a mask such as "xxxx". */
const GROUP = /(?:(?![xX]{3})[a-zA-Z\d](?<![xX]{2}[xX]))+/g;
const BETWEEN_GROUPS = /^[ ()._-]{1,2}$|^, $/;

/** Some of a code's characters, from `at` in the code. */
interface Piece extends Span {
  at: number;
  characters: string;
}

/** The part of a value that is its own: no public prefix such as "sk_live_", and no mail domain. */
function ownPartOf(type: ValueType, value: string): string {
  if (type === "email") return lettersOf(value.split("@")[0] ?? "");
  if (type === "phone") return value.replace(/\D/g, "").slice(-10);
  return lettersOf(value.replace(/^(?:[a-z]{1,12}[_-]){1,3}(?=.{6})/i, ""));
}

/** Whether digits are a sum of money, or part of a date, a time, a decimal or another record's id. */
function isOtherNumber(text: string, span: Span): boolean {
  return (
    /(?:[$€£]|\d[.,/:]|\b[A-Z]{2,8}-(?<!XX-))$/.test(textBefore(text, span)) ||
    /^(?:[.,/:]\d|%| cents\b)/.test(textAfter(text, span))
  );
}

/** A text is split once, however many codes are looked for in it. */
const groupsIn = rememberRecent(
  (text) =>
    [...text.matchAll(GROUP)].map(({ 0: group, index: start }) => ({
      lower: group.toLowerCase(),
      start,
      end: start + group.length,
    })),
  50_000,
);

function piecesInView({ text, locate }: View, code: string, joins: RegExp): Piece[] {
  const groups = groupsIn(text);
  const pieces: Piece[] = [];
  const add = (characters: string, span: Span): void =>
    void pieces.push({ ...locate(span), characters, at: code.indexOf(characters) });
  groups.forEach((group, first) => {
    const inside = longestRunIn(group.lower, code);
    if (inside) add(inside, group);
    if (!code.includes(group.lower)) return;
    let characters = "";
    let end = group.start;
    for (const next of groups.slice(first, first + code.length)) {
      if ((characters && !joins.test(text.slice(end, next.start))) || !code.includes(characters + next.lower))
        break;
      characters += next.lower;
      end = next.end;
    }
    const span = { start: group.start, end };
    // A plain word is no piece of a code, even if the code happens to spell it.
    const isWord = /^[a-z]{1,5}$/i.test(characters) && /[a-z]/.test(text.slice(span.start, end));
    if (characters.length > 1 && !isWord && (characters.length >= UNMISTAKABLE || !isOtherNumber(text, span)))
      add(characters, span);
  });
  return pieces;
}

function longestRunIn(word: string, code: string): string | undefined {
  let longest = "";
  for (let at = 0; word.length >= UNMISTAKABLE && at + UNMISTAKABLE <= code.length; at++) {
    let length = Math.max(UNMISTAKABLE, longest.length + 1);
    while (at + length <= code.length && word.includes(code.slice(at, at + length)))
      longest = code.slice(at, at + length++);
  }
  return longest || undefined;
}

/**
 * Finds the pieces of a code, once a reader has been given enough of its characters in all messages together.
 * The last `exceptLast` characters are free to show, as the last four digits of a card are.
 */
export function nearCode(type: ValueType, value: string, enough: number, exceptLast = 0): NearFinder {
  const code = ownPartOf(type, value);
  const counted = code.length - exceptLast;
  // With a space between its parts, a mailbox's name is only the person's name.
  const joins = type === "email" ? /^[._-]$/ : BETWEEN_GROUPS;
  const piecesIn = ({ plain, short }: Passage): Piece[] => {
    const all = [...new Set([plain, short])].flatMap((view) => piecesInView(view, code, joins));
    const long = all.filter(({ characters }) => characters.length >= (type === "email" ? enough : SHORTEST));
    // Two characters count only beside a longer piece, as the middle group of a tax id does.
    const adjoins = ({ at, characters }: Piece): boolean =>
      type !== "email" &&
      long.some((it) => it.at === at + characters.length || it.at + it.characters.length === at);
    return all.filter((piece) => piece.at < counted && (long.includes(piece) || adjoins(piece)));
  };
  const charactersIn = (passage: Passage): string[] => piecesIn(passage).map(({ characters }) => characters);
  let latest: { passage: Passage; pieces: Piece[] } | undefined;
  return (passage, { known, toldBefore }) => {
    if (latest?.passage !== passage) latest = { passage, pieces: piecesIn(passage) };
    if (latest.pieces.length === 0) return [];
    const isUnexplained = (characters: string): boolean => !known().has({ stem: characters });
    const pieces = latest.pieces.filter(({ characters }) => isUnexplained(characters));
    if (pieces.length === 0) return [];
    const earlier = toldBefore().flatMap((told) => [...told.gather(charactersIn)].filter(isUnexplained));
    const given = new Set<number>();
    for (const characters of [...pieces.map((piece) => piece.characters), ...earlier]) {
      const at = code.indexOf(characters);
      for (let place = at; place < Math.min(counted, at + characters.length); place++) given.add(place);
    }
    return pieces.map(({ start, end }) => ({ start, end, tooLittle: given.size < enough }));
  };
}
