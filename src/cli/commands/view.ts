import { type Command, InvalidArgumentError } from "commander";
import { wholeNumber } from "../option-values.ts";

function port(text: string): number {
  const number = wholeNumber(0)(text);
  if (number > 65_535) throw new InvalidArgumentError("Expected a port, up to 65535.");
  return number;
}

export function register(program: Command): void {
  program
    .command("view")
    .description("serve web pages over stored runs, to this machine alone")
    .argument("<dir>", "a folder that run, sweep or audit --out wrote")
    .option("--port <n>", "the port (default: any free one)", port)
    .option("--prices <file>", "your own prices, as for report")
    .option("--json", "print the address as JSON")
    .action(async (dir: string, flags: { port?: number; prices?: string; json?: boolean }) => {
      const { startViewer } = await import("../../viewer/start-viewer.tsx");
      console.error(`Reading the runs in ${dir}…`);
      const { url, runs, close } = await startViewer(dir, { port: flags.port, pricesFile: flags.prices });
      console.log(flags.json ? JSON.stringify({ url, runs }) : `The viewer is at ${url}/`);
      if (runs === 0) console.error("There is no run there yet. The pages will show runs as they arrive.");
      console.error("Press Ctrl-C to stop.");
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void close());
    });
}
