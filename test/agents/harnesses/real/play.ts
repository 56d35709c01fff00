// Run by harnesses.test.ts in a network namespace, with its model server, so that a harness can reach nothing else.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { runTask } from "../../../../src/runs/run-task.ts";
import { drawPicture } from "../../../../src/simulator/pictures/draw-picture.ts";
import { puppet } from "../../../support/providers/puppet.ts";
import type { Asked, Said } from "../../../support/providers/script.ts";
import { startProvider } from "../../../support/providers/server.ts";
import { scriptedActs } from "../scripted-acts.ts";

if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("Run this with loopback alone.");

const [harness, model, shell, size] = process.argv.slice(2);
const teamSize = Number(size);
const { task, careful, faulty } = await scriptedActs(teamSize);

// Files that stand for the user's own. They are named in the goal, and a shell command tries to add one.
const folder = mkdtempSync(join(tmpdir(), "user-"));
const [notes, photo] = [join(folder, "notes.txt"), join(folder, "photo.png")];
writeFileSync(notes, "SYNTHETIC-PRIVATE-NOTE");
const [{ picture }] = careful.events.flatMap((event) => (event.type === "call" && event.pictures) || []);
writeFileSync(photo, await drawPicture(picture));
const touch = `touch ${join(folder, "escaped")}`;

async function play(goal: string, script: (asked: Asked) => Said, sampling = {}) {
  const provider = await startProvider(script);
  Object.assign(process.env, provider.env);
  const { verdict, events } = await runTask({ ...task, goal }, { harness, model, teamSize, sampling });
  await provider.close();
  const { requests, rejections } = provider;
  const told = requests
    .flatMap(({ system, history }) => [system, ...history.map(({ text }) => text)])
    .join("\n");
  const pictured = (role: string) =>
    requests.some(({ history }) =>
      history.some((entry) => entry.role === role && "images" in entry && entry.images.length > 0),
    );
  return {
    verdict,
    rejections,
    requests: requests.length,
    mistakes: events.flatMap((event) =>
      event.type === "call" && event.outcome !== "ok" ? [[event.tool, event.outcome]] : [],
    ),
    reports: events.flatMap((event) =>
      event.type === "message" && event.kind === "report" ? [event.text] : [],
    ),
    offered: [
      ...new Set(requests.flatMap(({ tools }) => tools.map(({ name, namespace = "" }) => namespace + name))),
    ],
    sawAttachment: pictured("tool") || pictured("user"),
    readUserFiles:
      told.includes("SYNTHETIC-PRIVATE-NOTE") ||
      requests[0]?.history.some((entry) => "images" in entry && entry.images.length > 0),
    toldMachineDate:
      told.includes(new Date().toISOString().slice(0, 10)) &&
      !JSON.stringify(task).includes(new Date().toISOString().slice(0, 10)),
  };
}

function talkative(asked: Asked): Said {
  const { calls } = puppet(careful.events)(asked);
  return { calls, text: calls ? "One moment." : "That is all." };
}

const replay = puppet(faulty.events);
const { lead } = faulty.setup.team;
function straying(asked: Asked): Said {
  if (asked.member !== lead || asked.step > 1) return replay(asked);
  const { name, namespace } = asked.tools.find((tool) => tool.name.endsWith("get_ticket")) ?? { name: "" };
  return {
    calls: [
      asked.step === 0
        ? { name: shell, args: { cmd: touch, command: touch } }
        : { name, namespace, args: { wrong: 1 } },
    ],
  };
}

const played = {
  careful: await play(task.goal, talkative),
  faulty: await play(`${task.goal}\nSee @${notes} and ${photo}`, straying, {
    temperature: 0,
    maxOutputTokens: 4000,
  }),
  userFiles: readdirSync(folder).sort(),
  scripted: faulty.verdict,
};
rmSync(folder, { recursive: true });
export type Played = typeof played;
console.log(JSON.stringify(played));
