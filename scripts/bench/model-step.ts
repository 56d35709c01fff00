import { join } from "node:path";
import { withServedConversation } from "./conversation.ts";
import { type BenchOptions, type Measurement, ROOT, ratio } from "./measurement.ts";
import { cpuInRounds, type Loop, script } from "./rounds.ts";

const ROUNDS = 3;
/** Each names the `bin` folder of a Python environment that holds the peer. */
const PYTHONS = { inspect: "FENCELINE_PYTHON_PEERS", tau2: "FENCELINE_TAU2" };

/** Every loop plays the same conversation against one server. */
export function measure({ against }: BenchOptions): Promise<Measurement[]> {
  return withServedConversation(async ({ file, steps, env, stepsAnswered }) => {
    const node = (loop: string, root = ROOT): Loop => ({
      command: script("model-loop.ts", loop, file, root),
      warmUp: 150,
      turn: 50,
    });
    const loops: Record<string, Loop> = {
      ours: node("fenceline"),
      bare: node("bare"),
      agents: node("agents"),
      ...(against && { other: node("fenceline", against) }),
    };
    for (const [peer, variable] of Object.entries(PYTHONS)) {
      const bin = process.env[variable];
      const program = join(ROOT, "scripts", "bench", "peers", `${peer}_loop.py`);
      // Python has no compiler to warm up.
      if (bin) loops[peer] = { command: [join(bin, "python"), program, file], warmUp: 2, turn: 10 };
    }
    const cpu = await cpuInRounds(loops, ROUNDS, {
      env,
      async afterTurn(name, runs) {
        const answered = await stepsAnswered();
        if (answered !== runs * steps)
          throw new Error(`The loop "${name}" took ${answered} steps, and not ${runs * steps}.`);
      },
    });
    const row = (loop: string, label: string, most: number): Measurement => {
      const [what, theirs] = [`CPU for a model step, against ${label}`, cpu[loop]];
      return theirs === undefined
        ? { what, measured: `not measured: set ${PYTHONS[loop as keyof typeof PYTHONS]}` }
        : ratio(what, (cpu.ours as number) / steps, theirs / steps, most);
    };
    return [
      row("bare", "a bare openai loop", 1.4),
      row("agents", "@openai/agents", 0.8),
      row("inspect", "Inspect AI with its log written", 0.33),
      row("tau2", "tau2-bench", 1),
      ...(against ? [row("other", "the other build", 1)] : []),
    ];
  });
}
