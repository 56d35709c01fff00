import { isObject, type Json } from "../formats/json.ts";
import { textIn } from "./conversation.ts";
import { parse } from "./history-repair.ts";
import type { Model } from "./model.ts";

/** How open models' chat templates begin a call. A server's tool parser should have taken it out of the text. */
const OPENING = new RegExp(
  [
    /<(?:[\w-]+:)?(?:tool_?calls?|function_calls?|tool_use)>\s*(?:[[{]|<(?:function|invoke|name|tool)|[\w.-]+\s*[<{(])/,
    /<function=[\w.-]+>|<invoke name="|<start_function_call>|functools\[/,
    /\[TOOL_(?:CALLS|REQUEST)\]\s*(?:[[{]|[\w.-]+(?:\[ARGS\]|\{))/,
    /<[|｜](?:python_tag|python_start|action_start|START_ACTION|DSML|tool[_▁]calls?)(?=[|｜_▁>])/,
    /(?:<\|start\|>)?(?:assistant)?(?:<\|channel\|>)?(?:commentary|analysis) to=functions\./,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);
const ENDS_AS_A_CALL = /[>}\])]$/;
const CLOSED_ON_ITS_OWN_LINE = /<\/[\w:]*(?:call|calls|function)>[ \t]*\n/i;
/** The end of a sentence that introduces somebody else's words, or an example. */
const INTRODUCES_A_QUOTE =
  /\b(?:said|says|reads|wrote|contain\w*|held|holds|quot\w+|includ\w+|ignor\w+|example|would|looks? like|told me|asked me|instruction\w*|text)\b[^\n]*:\s*$/i;

/** Whether a reply's text is a tool call that the server failed to parse. A call that is only quoted is not. */
export function holdsUnparsedCall(reply: string, tools: readonly string[]): boolean {
  const text = reply.trim();
  if (tools.length === 0 || text === "") return false;
  for (const { index } of text.matchAll(OPENING)) {
    const before = text.slice(0, index);
    if (isQuoting(before)) continue;
    if (ENDS_AS_A_CALL.test(text) || (index === 0 && CLOSED_ON_ITS_OWN_LINE.test(text))) return true;
  }
  // Llama, xLAM and Gemma use no markup: the call is the whole reply, or its last paragraph.
  const unfenced = /^```\w*\n([\s\S]*?)\n?```$/.exec(text)?.[1];
  const lastParagraph = text.search(/(?<=\n)[[{](?![\s\S]*\n[[{])/);
  const closing = lastParagraph > 0 && !isQuoting(text.slice(0, lastParagraph)) && text.slice(lastParagraph);
  return [text, unfenced, closing].some((part) => part && tools.includes(calledIn(part)));
}

/** Whether what follows this text is inside a code fence, code span, quotation or block quote. */
function isQuoting(before: string): boolean {
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const isOpen = (text: string, mark: string): boolean => text.split(mark).length % 2 === 0;
  return (
    isOpen(before, "```") ||
    isOpen(line, "`") ||
    isOpen(line, '"') ||
    /^\s*>|['“‘]$/.test(line) ||
    INTRODUCES_A_QUOTE.test(before.slice(-300))
  );
}

/** The tool that a bare call names, be it JSON or Python. */
function calledIn(text: string): string {
  const python = /^\[?(?:print\()?(?:default_api\.)?([\w-]+)\((?:\w+\s*=[\s\S]*|\{[\s\S]*\})?\)\]?$/.exec(
    text,
  );
  return python?.[1] ?? nameOf(parse(text) ?? parse(`[${text.replace(/\}\s*[;\n]\s*\{/g, "},{")}]`));
}

function nameOf(call: Json | undefined): string {
  if (Array.isArray(call)) return nameOf(call[0]);
  if (!isObject(call)) return "";
  if (["arguments", "parameters", "args", "input"].some((key) => key in call))
    return textIn(call.name ?? call.tool ?? call.function);
  return nameOf(call.tool_calls ?? call.tool_call ?? call.function);
}

/** The error that ends a run whose model's call never reached a tool. */
export function unparsedCallError({ id, baseUrl }: Model): Error {
  return new Error(
    `${id} wrote a tool call as text, and ${baseUrl} did not parse it. The server needs a tool parser that fits the model: --enable-auto-tool-choice with --tool-call-parser for vLLM, or --jinja for llama-server.`,
  );
}
