// Plays the core suite with the build in a folder. A turn is some domains, taken in order, and each pass has a new seed.
import { BUILT_IN } from "../../src/domains/built-in.ts";
import { builtLibrary, inScratch } from "./measurement.ts";
import { takeTurns } from "./rounds.ts";

const DOMAINS = Object.keys(BUILT_IN);
const { loadTasks, runTasks } = await builtLibrary(process.argv[2]);
let played = 0;

await inScratch((out) =>
  takeTurns(async (domains) => {
    let runs = 0;
    for (const end = played + domains; played < end; played++) {
      const seed = 1 + Math.floor(played / DOMAINS.length);
      const tasks = await loadTasks([DOMAINS[played % DOMAINS.length] as string], { seed });
      runs += (await runTasks(tasks, { model: "scripted/careful" }, { out })).length;
    }
    return runs;
  }),
);
