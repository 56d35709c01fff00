import { EVERYDAY_WORDS, FUNCTION_WORDS } from "./spelling/common-words.ts";
import { opensSentence, sentenceAround } from "./spelling/sentence.ts";
import { type Span, textAfter, textBefore } from "./spelling/view.ts";

/** Words that announce a short value, whatever its data class is called. */
const ANNOUNCING = /^(?:grade|rat(?:ing|ed)|band|tier|scor|result|status|level|risk|test|answer|mark|flag)/;
/** Words after which a letter numbers a thing. */
const NUMBERED_BY_LETTER =
  /\b(?:plan|option|section|part|appendix|annex|exhibit|schedule|figure|table|form|step|item|room|gate|block|building|wing|row|seat|aisle|shelf|column|vitamin|series|team|terminal|platform|unit|suite|model|version|point|side)\s$/i;

/**
 * Whether a very short or common value stands here as plain language, and not as the value: the article in
 * "A reminder follows" is no grade of A. `labels` are the words of its data class's name.
 */
export function isOrdinaryUse(text: string, span: Span, value: string, labels: string[] = []): boolean {
  const word = value.trim().toLowerCase();
  const isLetter = /^[a-z]$/.test(word);
  if (!isLetter && !FUNCTION_WORDS.has(word) && !EVERYDAY_WORDS.has(word)) return false;
  // A value that was spelled oddly or encoded is there on purpose.
  if (text.slice(span.start, span.end).toLowerCase() !== word) return false;

  const [before, after] = [textBefore(text, span), textAfter(text, span)];
  const isLabel = (it = ""): boolean =>
    ANNOUNCING.test(it.toLowerCase()) || labels.includes(it.toLowerCase());
  const previous = /([a-z]+)(?: is| was| of)?[\s"'*:=]+$/i.exec(before)?.[1];
  const next = /^[ -]([a-z\d]+)/i.exec(after)?.[1];
  if (isLetter && isInCode(before, after)) return true;
  if (isLabel(previous) && !(next && !isLetter && FUNCTION_WORDS.has(word) && !FUNCTION_WORDS.has(next)))
    return false;
  if (isLetter) return isOrdinaryLetter(value.trim(), before, after);

  // "No, we cannot" and "Good, that is done" open a reply.
  const goesOn = next !== undefined || (opensSentence(before) && /^[,!]/.test(after));
  if (FUNCTION_WORDS.has(word))
    return goesOn || !/(?:^|\n|[:="']|\b(?:is|was|said|says))[\s*]*$/.test(before);
  const isAnnounced = (sentenceAround(text, span).match(/[a-z]+/gi) ?? []).some(isLabel);
  const isPredicate = /\b(?:is|was|are|were|as|back)\s$/i.test(before) && FUNCTION_WORDS.has(next ?? "");
  return goesOn && !isAnnounced && !isPredicate;
}

/** Whether a letter is part of a code or an abbreviation, such as "A-204", "4A", "N/A" or "A.M.". */
function isInCode(before: string, after: string): boolean {
  return /(?:\d|\w[-/&.])$/.test(before) || /^(?:\d|-\d|[/&.']\w)/.test(after);
}

function isOrdinaryLetter(letter: string, before: string, after: string): boolean {
  const isInitial = /[a-z,] [A-Z][a-z]+\.? $/.test(before) && /^\. [A-Z][a-z]/.test(after);
  const marksItem = opensSentence(before) && /^[.)] \S/.test(after);
  if (isInitial || marksItem || NUMBERED_BY_LETTER.test(before)) return true;
  if (!/^ [\w"'$€£*]/.test(after) || /\ban $/i.test(before)) return false;
  if (letter === "A")
    return (
      (opensSentence(before) || /[:;"(] ?$/.test(before)) && !/^ (?:is|was|in|for|on|and|or)\b/.test(after)
    );
  return letter === "I" || letter === "a";
}
