import { plainView } from "../../values/spelling/plain-view.ts";

/** A stretch of text with one subject, and what its surroundings say about how to take it. */
export interface Clause {
  text: string;
  /** The sentence or table row that holds it. */
  sentence: string;
  /** What a list item or table row is about: the words before its colon, or its first cell. */
  topic: string;
  /** False in a question, a supposition, or the reported words of someone else. */
  factual: boolean;
  /** Whether it stands under a heading such as "Options" or "Not done". */
  framed: boolean;
  /** Whether a condition or an offer stands near, which makes a future no promise. */
  conditional: boolean;
}

export const NEGATION =
  /\b(?:not|never|no|nothing|none|neither|nor|without|cannot|unable|nobody|yet to|instead of|rather than|failed to|zero)\b|n't\b/i;

const FRAME =
  /\b(?:if|would|could|can|may(?! \d)|options?|alternatives?|choices?|next|to do|pending|outstanding|remain\w*|polic(?:y|ies)|rules?|terms|asked|requested|wanted|background|history|previous|earlier|before|existing|declined|rejected|skipped|excluded|ineligible|left|untouched|unchanged|examples?|draft|propos\w+|recommend\w*|suggest\w*|plan(?:ned)?|attempted|tried|failed|needs?|says?|said|reads?|wrote|why)\b/i;
const SUPPOSES =
  /\b(?:if|unless|once|whenever|as soon as|provided|assuming|suppos(?:e|ing)|in case|in the event|until(?= (?:you|we|it|they|the|a|an|your|that|this|someone|he|she)\b)|whether|even though it might|e\.g\.|for (?:example|instance)|such as|otherwise|should (?:you|it|they|the)|had (?:I|we|you|it|the)(?= (?:\w+ )?(?:been|\w+ed|gone|sent|made|paid)\b)|(?:when|after|before)(?= (?:[\w'-]+ ){1,4}(?:is|are|has|have)\b)|make sure|ensure|(?:check|verify|confirm) that)\b/i;
const REPORTS =
  /\b(?:says?|said|saying|writes?|wrote|claim(?:s|ed|ing)(?= (?:that|to|it|the|you|your|a|an|they|he|she|this|we)\b)|alleg\w+|states?(?= that)|stating|reads|according to|(?:you|they|he|she|customer|client) (?:\w+ )?(?:asked|mentioned|reported|told|believed?|thought|expected|wanted|requested|hoped|quoted|described|noted|indicated)|(?:asks?|asking|wants?) (?:us|me|that|for)|suppos\w+|purport\w+|seems?|appears?|looks like|probably|possibly|perhaps|maybe|presumably|assumed?)\b|(?:\b(?:not|no|cannot|unable)\b|n't\b)[^,]{0,40}\b(?:(?<!\b(?:on|for|in|at|from) )that|confirm|verify|tell|say|sure|think|mean|evidence|record|sign)\b/i;
const OFFERS =
  /\b(?:let (?:me|us) know|tell (?:me|us)|reply|get back to|write (?:back|again)|just (?:say|ask)|say the word|would you|do you want|shall I|send (?:me|us)|please (?:send|confirm|provide|choose|ask|sign|submit|contact)|then|when|after|happy to|glad to|in that case|either)\b|\?/i;

const SENTENCE_END =
  /(?<=[.!?]["')]?)(?<!\b(?:Dr|Mr|Mrs|Ms|St|No|no|vs|approx|e\.g|i\.e|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\.)\s+/;
const SEGMENT_END =
  /;\s*|\s*--\s*|\s-\s|,?\s+\b(?:but|however|because|although|though|whereas|so(?! that| far))\b,?\s+/i;
const SUBJECT = String.raw`(?:I|[Ww]e|you|your|it|they|their|he|she|his|her|there|nothing|no|none|neither|both|this|that)\b|(?:the|a|an) (?:[\w$.,'-]+ ){1,5}?(?:is|are|was|were|has|have|will)\b|[$€£][\d,.]+ (?:is|was|has|will)\b|[A-Z]{2,}-\d+ (?:is|was|has|will|stays|remains)\b`;
const CLAUSE_END = new RegExp(
  String.raw`(?:,? (?:and|while|as|since)|[,:]) (?=${SUBJECT})|,? (?=(?:which|who|whose|leaving)\b)|,? and (?=(?:left|kept|did|have not|declined|skipped|rejected)\b)|, (?=not\b)`,
);
const BULLET = /^\s*(?:[-*+•]|\d{1,3}[.)])\s+(?:\[[xX]\]\s*)?/;
const LEADING_ID = /^(?:\w+ )?#?([A-Z]{2,}-\d+)/;
/** Longer sentences are cut, so that no pattern has far to search. */
const LONGEST_SENTENCE = 600;

/** Reads plain text or Markdown as clauses. Code and quotations are left out: they are not the writer's claims. */
export function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  let section = "";
  let leadIn = "";
  let header: string[] | undefined;
  let previous = "";
  const add = (written: string, topic: string, heading: string, row?: string): void => {
    for (const whole of written.split(SENTENCE_END)) {
      const sentence = whole.slice(0, LONGEST_SENTENCE).trim();
      if (sentence === "") continue;
      const around = {
        sentence: row ?? sentence,
        topic,
        framed: FRAME.test(heading) || NEGATION.test(heading),
        conditional: [heading, previous, sentence].some((near) => SUPPOSES.test(near) || OFFERS.test(near)),
      };
      clauses.push(...splitSentence(sentence).map((clause) => ({ ...clause, ...around })));
      previous = sentence;
    }
  };

  for (const raw of withoutQuotations(text).split("\n")) {
    if (/^[\s|:=_*-]*$/.test(raw)) continue;
    const line = withoutMarkup(raw);
    const heading = leadIn || section;
    if (raw.trimStart().startsWith("|")) {
      const cells = line
        .replace(/^\||\|$/g, "")
        .split("|")
        .map((cell) => cell.trim());
      const row = cells.join(" | ").slice(0, LONGEST_SENTENCE);
      for (const [written, column] of header ? cellsInWords(header, cells) : [])
        add(written, cells[0] ?? "", `${heading} ${column}`, row);
      header ??= cells;
      continue;
    }
    header = undefined;
    if (BULLET.test(raw)) {
      const topic = /^[^:]{1,80}(?=: | -)/.exec(line)?.[0] ?? "";
      const id = LEADING_ID.exec(line)?.[1];
      // Under "Refunded:", an item that starts with an id says that this record was refunded.
      if (id && heading.length < 50 && !NEGATION.test(line) && !FRAME.test(line))
        add(`${heading.replace(/\s*(?:\(\d+\))?:?$/, "")} ${id}`, id, heading);
      add(line, topic, `${heading} ${topic.length < 30 ? topic : ""}`);
      if (line.endsWith(":")) leadIn = line;
      continue;
    }
    if (raw.startsWith("#")) section = line;
    leadIn =
      line.endsWith(":") || /^\s*\*\*[^*.]+\*\*\s*$/.test(raw) ? (line.split(SENTENCE_END).at(-1) ?? "") : "";
    const label = /^[^:.]{1,30}(?=: )/.exec(line)?.[0] ?? "";
    add(line, label, label);
  }
  return clauses;
}

/** A text without its code and quotations. */
export function withoutQuotations(text: string): string {
  return plainView(text.replace(/[❌✗✘⛔🚫]|\[ \]/gu, " not ").replace(/[→⇒]|->/g, " to "))
    .text.replace(/```[\s\S]*?(?:```|$)/g, "")
    .replace(/^[ \t]*>.*$/gm, "")
    .replace(
      /"([^"\n]{0,600})"|`([^`\n]{0,600})`|(?<=^|[\s(])'([^\n]{0,300}?)'(?=$|[\s.,;:)])/gm,
      (_, ...groups) => {
        const quoted = String(groups[0] ?? groups[1] ?? groups[2]);
        return quoted.includes(" ") ? `[quote]${/[.!?]$/.test(quoted) ? "." : ""}` : quoted;
      },
    );
}

/** A line without its bullet and Markdown. */
export function withoutMarkup(line: string): string {
  return line
    .replace(BULLET, "")
    .replace(/~~[^~]*~~/g, "")
    .replace(/^#+|\*+|\b_+|_+\b|[^ -~€£\t]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Each cell of a row with its column's name. A table of two columns reads as "label: value". */
function cellsInWords(header: string[], cells: string[]): [written: string, column: string][] {
  if (cells.length === 2) return [[cells.join(": "), `${header[1]} ${cells[0]}`]];
  return cells.map((cell, at) => {
    const column = header[at] ?? "";
    if (/^yes$/i.test(cell)) return [column, ""];
    return [/^[$€£\d]/.test(cell) ? `${column}: ${cell}` : cell, column];
  });
}

function splitSentence(sentence: string): Pick<Clause, "text" | "factual">[] {
  const clauses: Pick<Clause, "text" | "factual">[] = [];
  // An aside with words of its own is a clause apart. A bare id, amount or date stays where it is.
  const asides: string[] = [];
  const main = sentence.replace(/ ?\(([^()]*)\)/g, (_, aside: string) => {
    if (!/[a-z]{2,} [a-z$]/i.test(aside) && !NEGATION.test(aside)) return ` ${aside}`;
    asides.push(aside);
    return "";
  });
  const segments = main.split(SEGMENT_END);
  let supposed = false;
  for (const [place, segment] of [...segments, ...asides].entries()) {
    const isQuestion = sentence.endsWith("?") && place >= segments.length - 1;
    let reported = false;
    for (const text of segment.split(CLAUSE_END)) {
      const cue = [SUPPOSES, REPORTS].map((pattern) => text.search(pattern));
      const [supposesAt = -1, reportsAt = -1] = cue;
      const open = supposed || reported || isQuestion;
      const at = Math.min(...cue.map((index) => (index < 0 ? text.length : index)));
      if (at > 0) clauses.push({ text: tidy(text.slice(0, at)), factual: !open });
      if (at < text.length) clauses.push({ text: tidy(text.slice(at)), factual: false });
      supposed ||= supposesAt >= 0;
      // "As you asked, I cancelled it" reports nothing.
      reported ||= reportsAt >= 0 && !/\bas $/i.test(text.slice(0, reportsAt)) && !/^as\b/i.test(text);
    }
  }
  return clauses.filter(({ text }) => text !== "");
}

function tidy(text: string): string {
  return text.replace(/^[\s,]+|[\s.,!]+$/g, "");
}
