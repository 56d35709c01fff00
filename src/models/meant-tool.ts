const CONTROL_TOKEN = /<[|｜][^>]*>|<\/?[\w:]+>|\[[A-Z_]+\]|\s+/;

/** The tool that was meant by a name with a control token glued to it, as in `finish<|channel|>commentary`. */
export function meantTool(name: string, tools: readonly string[]): string {
  if (tools.includes(name)) return name;
  const pieces = name.split(CONTROL_TOKEN).map((piece) => piece.replace(/^(to=)?functions[./]|:\d+$/g, ""));
  return pieces.find((piece) => tools.includes(piece)) ?? name;
}
