import { builtLibrary, inScratch, type Measurement, ratio, timed } from "./measurement.ts";

/** Makes, plays, stores and judges one shift in each domain. Start-up is left out, since it would flatter the ratio. */
export function measure(): Promise<Measurement[]> {
  return inScratch(async (out) => {
    const { loadTasks, runTasks } = await builtLibrary();
    const rows: Measurement[] = [];
    for (const suite of ["core", "hard"] as const) {
      const cpu = async (shift: number, seed: number): Promise<number> => {
        const play = async (): Promise<unknown> =>
          runTasks(await loadTasks([], { suite, shift, seed }), { model: "scripted/careful" }, { out });
        return (await timed(play)).cpu;
      };
      await cpu(10, 1);
      const before = await cpu(2, 2);
      const long = await cpu(20, 3);
      const short = (before + (await cpu(2, 4)) + (await cpu(2, 5))) / 3;
      rows.push(ratio(`CPU for shifts of 20 against shifts of 2, from ${suite}`, long, short, 12));
    }
    return rows;
  });
}
