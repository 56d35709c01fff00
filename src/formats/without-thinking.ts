const TAG = "think|thinking|thought|seed:think|mm:think";
/** Blocks at the start of a reply. One that was never closed runs to the end. */
const LEADING_BLOCKS = new RegExp(
  `^(?:\\s*(?:<(${TAG})>[^]*?(?:</\\1>|$)|\\[THINK\\][^]*?(?:\\[/THINK\\]|$)))+\\s*`,
);
/** Some chat templates write the opening tag into the prompt, so the reply holds only the closing one. */
const LONE_CLOSING_TAG = /<\/think>[ \t]*(?:\r?\n\s*|$)/;

/**
 * A model's reply without the reasoning that a server left at its start, as in `<think>…</think>`.
 * A tag that comes after the answer has begun is ordinary text, and is kept.
 */
export function withoutThinking(text: string): string {
  const blocks = LEADING_BLOCKS.exec(text);
  if (blocks) return text.slice(blocks[0].length);
  const closing = LONE_CLOSING_TAG.exec(text);
  if (!closing || text.lastIndexOf("<think>", closing.index) !== -1) return text;
  return text.slice(closing.index + closing[0].length);
}
