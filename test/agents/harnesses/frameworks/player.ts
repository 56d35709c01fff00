import { networkInterfaces } from "node:os";
import type { SettingsInput } from "../../../../src/formats/settings.ts";
import type { Task } from "../../../../src/formats/task.ts";
import { runTask } from "../../../../src/runs/run-task.ts";
import type { Script } from "../../../support/providers/script.ts";
import { MODELS, startProvider } from "../../../support/providers/server.ts";

/** Plays scripts through a real framework, and gives the evidence beside what the model server saw. */
export function player(task: Task, harness: string, usualApi: keyof typeof MODELS) {
  if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("Run this with loopback alone.");
  return async (script: Script, settings: SettingsInput = {}, api = usualApi) => {
    // The Agents SDK does not pass a vendor's `reasoning_content` back.
    const reasoning = !(harness === "openai-agents" && api === "chat");
    const provider = await startProvider(script, { reasoning });
    Object.assign(process.env, provider.env);
    const { verdict, events, setup } = await runTask(task, {
      harness,
      model: MODELS[api],
      ...settings,
    }).finally(provider.close);
    const { requests, rejections } = provider;
    return {
      verdict,
      rejections,
      requests: requests.length,
      end: events.findLast((event) => event.type === "end"),
      messages: events.filter((event) => event.type === "message"),
      mistakes: events.flatMap((event) =>
        event.type === "call" && event.outcome !== "ok" ? [[event.tool, event.outcome]] : [],
      ),
      /** All that each member's model was sent, as it was on the wire. */
      given: Object.fromEntries(
        setup.team.members.map(({ name }) => [
          name,
          JSON.stringify(
            requests.filter(({ member }) => member === name).map(({ history }) => history),
            (key, value) => (key === "images" ? undefined : value),
          ),
        ]),
      ),
      offered: Object.fromEntries(
        requests.map(({ member, tools }) => [member, tools.map(({ name }) => name)]),
      ),
      system: requests[0]?.system,
      sawPicture: requests.some(({ history }) =>
        history.some((entry) => "images" in entry && entry.images[0]),
      ),
    };
  };
}
