import { rewrite, type View, viewOf } from "./view.ts";

const ESCAPE =
  /\\{1,8}(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[nrt"/.*_#@()+$|-])|&#?\w{2,16};|%[0-7][\da-fA-F]|%[c-fC-F][\da-fA-F](?:%[89abAB][\da-fA-F]){1,3}/g;
/** Escapes nest: JSON in JSON, a link in a link. */
const ESCAPE_DEPTH = 3;

const ENTITIES = new Map(
  Object.entries({
    ...{ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", rsquo: "'", lsquo: "'", ldquo: '"', rdquo: '"' },
    ...{ nbsp: " ", thinsp: " ", ensp: " ", emsp: " ", shy: "", zwj: "", zwnj: "", ZeroWidthSpace: "" },
    ...{ ndash: "-", mdash: "-", minus: "-", hyphen: "-", dash: "-", middot: "·", bull: "•", lowbar: "_" },
    ...{ commat: "@", period: ".", comma: ",", sol: "/", plus: "+", num: "#", lpar: "(", rpar: ")" },
    ...{ colon: ":", dollar: "$", euro: "€", pound: "£", yen: "¥", percnt: "%", szlig: "ß", aelig: "æ" },
  }),
);
const ACCENTED_ENTITY = /^([a-zA-Z])(?:acute|grave|circ|uml|tilde|cedil|ring|slash|caron)$/;

/** Letters that Unicode does not decompose, punctuation, and Cyrillic and Greek twins of Latin letters. */
const LOOKALIKES = new Map(
  `ßss æae ÆAE œoe ŒOE øo ØO łl ŁL đd ĐD ðd þth ıi ’' ‘' ʼ' “" ”" −- ⁄/ ∕/ 。. ٫. ٬,
   аa еe оo рp сc уy хx іi јj ѕs кk мm тt вb нh АA ЕE ОO РP СC УY ХX ІI ЈJ ЅS КK МM ТT ВB НH
   οo αa ιi κk ΟO ΑA ΙI ΚK`
    .split(/\s+/)
    .map((pair) => [pair.charAt(0), pair.slice(1)]),
);

const INLINE_TAG =
  /<\/?(?:b|i|u|s|a|em|strong|span|code|mark|tt|kbd|small|sup|sub|font|wbr) ?\/?>|<!-- ?-->/gi;
const STYLED_TAG = /<(?:span|b|i|em|strong|code|font|mark) (?:class|style|color)="[^"<>]{0,200}">/gi;
const BLOCK_TAG = /<\/?(?:br|p|div|td|th|tr|li) ?\/?>/gi;

function decodeEntity(name: string): string | undefined {
  if (!name.startsWith("#")) return ENTITIES.get(name) ?? ACCENTED_ENTITY.exec(name)?.[1];
  const code = /^#x/i.test(name) ? Number.parseInt(name.slice(2), 16) : Number(name.slice(1));
  return Number.isInteger(code) && code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}

function decodeEscape(found: string): string {
  if (found.startsWith("&")) return decodeEntity(found.slice(1, -1)) ?? found;
  if (found.startsWith("%")) return Buffer.from(found.replaceAll("%", ""), "hex").toString();
  const code = found.replaceAll("\\", "");
  if (code.length > 1) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
  return { n: "\n", r: "\r", t: "\t" }[code] ?? code;
}

/** Unicode lays every script's digits out from zero to nine, in runs of whole tens. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

const foldedCharacters = new Map<string, string>();

function foldCharacter(character: string): string {
  let folded = foldedCharacters.get(character);
  if (folded !== undefined) return folded;
  folded = "";
  // A footnote mark or a trade mark would otherwise run into the number or word before it.
  for (const part of /[¹²³⁰⁴-⁹™¼-¾]/.test(character) ? " " : character.normalize("NFKD")) {
    if (part < "\x80") folded += part;
    else if (/\p{Nd}/u.test(part)) folded += digitValue(part);
    else if (/\p{Pd}/u.test(part)) folded += part === "—" ? "--" : "-";
    else if (!/[\p{M}\p{Cf}]/u.test(part)) folded += LOOKALIKES.get(part) ?? part;
  }
  if (foldedCharacters.size < 20_000) foldedCharacters.set(character, folded);
  return folded;
}

/** A text without escapes, entities, HTML styling, accents, invisible characters or look-alikes. Case is kept. */
export function plainView(text: string): View {
  let view = viewOf(text);
  for (let depth = 0; depth < ESCAPE_DEPTH; depth++) {
    const decoded = rewrite(view, ESCAPE, decodeEscape);
    if (decoded === view) break;
    view = decoded;
  }
  view = rewrite(view, /[a-zA-Z][\u0300-\u036f]{1,8}|[^\0-\x7f]/gu, foldCharacter);
  if (!view.text.includes("<")) return view;
  view = rewrite(view, STYLED_TAG, () => "*");
  view = rewrite(view, INLINE_TAG, () => "*");
  return rewrite(view, BLOCK_TAG, () => "\n");
}
