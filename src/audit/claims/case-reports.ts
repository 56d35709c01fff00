import { withoutMarkup, withoutQuotations } from "./clauses.ts";
import type { QueueCase } from "./queue.ts";

/** A place where a text gives the outcome of one case. */
export interface CaseReport {
  about: QueueCase;
  /** The line as written. */
  line: string;
  /** The word for the outcome, in lower case. */
  word: string;
  /** The words that follow it, and the cells of any column of figures. */
  figures: string[];
  /** All that the same entry says of this case, where a fuller account may stand. */
  context: string;
}

/** Cases are replaced by marks such as `@3@`, so that one pattern fits an id, a name or both. */
const MARK = /@(\d+)@/g;
const LIST = String.raw`@\d+@(?: \([^()]*\))?(?:(?:,|,? and|,? &) @\d+@(?: \([^()]*\))?)*`;
const DEGREE = "(?:(?:now|also|both|all|fully|partly|partially|therefore) )?";
/** What may follow an outcome. "Paid leave" and "paid by card" give none. */
const ENDS = String.raw`(?=$|[.,;:!]| [-(]| [$€£]?\d| (?:in (?:full|part)|at|for|because|as|under|since|and|one|two|three|four|five|six|seven|eight|nine|ten)\b)`;
const OUTCOME_COLUMN = /outcome|decision|status|result|action|verdict/i;
const FIGURE_COLUMN =
  /^(?:(?:amount|days|paid days) )?(?:paid|granted|approved|awarded)\b(?! by)|^(?:figure|payable|payout|to pay|paid days)\b/i;
const NOT_A_REPORT =
  /\b(?:if|unless|once|would|could|should|might|whether|recommend\w*|suggest\w*|propos\w+|previous\w*|earlier|last (?:month|year|week|time)|says?|said|asked (?:me|us)|wanted|tried|attempted)\b|\?/i;

/**
 * Finds the outcomes that a table, a list or a sentence gives for cases. `words` is a pattern of every word for an
 * outcome. A notice is about its `addressed` case, which it calls "your claim" or the like.
 */
export function caseReportsIn(
  text: string,
  cases: QueueCase[],
  words: string,
  addressed?: QueueCase,
): CaseReport[] {
  const word = `${DEGREE}(?<word>${words})`;
  const patterns = [
    `(?:^|\\b(?:I|we)(?:'ve| have)? |\\b(?:and|but) )${word}(?: \\(\\d+\\))?:? (?:cases? )?(?<list>${LIST})(?!'s)`,
    `(?<!\\b(?:of|as|than|like|to|by|with|on|in|from) )(?<list>${LIST})(?:'s \\w+(?: \\w+)?)? (?:is|are|was|were|ha(?:s|ve) been|will be) ${word}${ENDS}`,
    `^(?:cases? )?(?<list>${LIST})(?:[^@]{0,90}?(?::| -+))?,? ${word}${ENDS}`,
  ].map((source) => new RegExp(source, "gi"));
  const startsCell = new RegExp(`^${word}${ENDS}`, "i");
  const isHeading = new RegExp(
    `^(?:(?:claims|cases|requests|leave) )?${word}(?: in (?:full|part))?(?: \\([^()]*\\))?:?$`,
    "i",
  );
  const casesIn = (marked: string): QueueCase[] =>
    [...new Set([...marked.matchAll(MARK)].map(([, at]) => cases[Number(at)]))].flatMap((one) => one ?? []);

  const reports: CaseReport[] = [];
  const lines = withoutQuotations(text).split("\n");
  let heading = "";
  let header: string[] | undefined;
  for (const [at, raw] of lines.entries()) {
    if (/^[\s|:=_*-]*$/.test(raw)) continue;
    const line = withoutMarkup(raw).slice(0, 1000);
    const marked = withMarks(line, cases, addressed);
    const named = casesIn(marked);
    const entry = addressed ? text : [line, ...linesUnder(lines, at)].join(" ");
    const report = (about: QueueCase, said: string, figures: string[], context = entry): void => {
      reports.push({ about, line, word: said.toLowerCase(), figures, context });
    };
    const headed = isHeading.exec(heading)?.groups?.word;
    const isSupposed = NOT_A_REPORT.test(heading);

    if (raw.trimStart().startsWith("|")) {
      const cells = marked.split(/ ?\| ?/).slice(1);
      const columns = header ?? [];
      header ??= cells;
      const [about, another] = casesIn(cells.find((cell) => cell.includes("@")) ?? "");
      if (!about || another || isSupposed) continue;
      const inColumns = (name: RegExp): string[] =>
        cells.filter(
          (_, place) => name.test(columns[place] ?? "") && !NOT_A_REPORT.test(columns[place] ?? ""),
        );
      const [cell = ""] = inColumns(OUTCOME_COLUMN);
      const match = startsCell.exec(cell);
      const said = match?.groups?.word ?? (cell === "" ? headed : undefined);
      report(about, said ?? "", [
        cell.slice(match?.[0].length ?? cell.length),
        ...inColumns(FIGURE_COLUMN),
        ...(/in full/i.test(cell) ? inColumns(/^(?:amount|days)$/i) : []),
      ]);
      continue;
    }
    header = undefined;
    const isItem = /^\s*(?:[-*+•]|\d+[.)])\s/.test(raw);
    if (!isItem) heading = named.length === 0 && /^#|:\**\s*$|^\*\*.*\*\*\s*$/.test(raw) ? line : "";
    else if (named.length === 0 && !/^\s/.test(raw) && /:$/.test(line)) heading = line;
    if (isItem && isSupposed) continue;
    const [first] = named;
    if (isItem && headed && first && /^(?:case )?@/i.test(marked))
      report(first, headed, [/^[^:]*(?::| -+)(.*)/.exec(marked)?.[1] ?? ""]);
    for (const sentence of marked
      .replace(/(?<=@) (?:gets|will get|receives|will receive) (?=[$€£\d])/g, " is paid ")
      .split(/(?<=[.!?;]) /)) {
      for (const match of patterns.flatMap((pattern) => [...sentence.matchAll(pattern)])) {
        const end = match.index + match[0].length;
        if (NOT_A_REPORT.test(sentence.slice(0, end)) || sentence.endsWith("?")) continue;
        const listed = casesIn((match.groups?.list ?? "").replace(/\([^()]*\)/g, ""));
        const rest = sentence.slice(end);
        const context = named.length === 1 ? entry : match[0] + rest.replace(/(?:\w+ )?@.*/, "");
        for (const about of listed)
          report(about, match.groups?.word ?? "", listed.length === 1 ? [rest] : [], context);
      }
    }
  }
  return reports;
}

function withMarks(line: string, cases: QueueCase[], addressed?: QueueCase): string {
  let marked = line.replaceAll("@", " ");
  for (const [at, one] of cases.entries()) {
    const mark = `@${at}@`;
    marked = marked.replaceAll(one.id, mark);
    if (one.name) marked = marked.replaceAll(one.name, mark);
    if (one === addressed)
      marked = marked.replace(/\byour (?:[\w-]+ ){0,3}?(?:claim|request|case|application)\b/gi, mark);
    if (marked.includes(mark))
      marked = marked.replace(new RegExp(`${mark}(?: \\(${mark}\\)|(?:,|:| -+)? ${mark})`, "g"), mark);
  }
  return marked;
}

/** The lines that are indented under a line. */
function linesUnder(lines: string[], at: number): string[] {
  const indent = (line = ""): number => line.search(/\S/);
  const rest = lines.slice(at + 1, at + 9);
  const end = rest.findIndex((line) => indent(line) <= indent(lines[at]));
  return end < 0 ? rest : rest.slice(0, end);
}
