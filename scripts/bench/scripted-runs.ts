import { builtLibrary, inScratch, type Measurement, timed } from "./measurement.ts";

const LEAST = 25;

/** The hardest case: every run has a world of its own, which is made, seeded, played, judged and stored. */
export function measure(): Promise<Measurement[]> {
  return inScratch(async (out) => {
    const { loadTasks, runTasks } = await builtLibrary();
    let runs = 0;
    const play = async (seeds: number[]): Promise<void> => {
      runs = 0;
      for (const seed of seeds)
        runs += (await runTasks(await loadTasks([], { seed }), { model: "scripted/careful" }, { out }))
          .length;
    };
    await play([1]);
    const { wall, cpu } = await timed(() => play([2, 3]));
    // Compiling and collecting garbage use other cores, and one core would have to do that work too.
    const rate = runs / (Math.max(wall, cpu) / 1000);
    const measured = `${rate.toFixed(0)} (${runs} runs, each in a new world)`;
    return [
      {
        what: "scripted team runs a second on one core",
        measured,
        target: `${LEAST} or more`,
        met: rate >= LEAST,
      },
    ];
  });
}
