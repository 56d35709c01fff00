import type { SettingsInput } from "../../formats/settings.ts";
import type { Task } from "../../formats/task.ts";
import type { Verdict } from "../../formats/verdict.ts";
import type { Simulation } from "../../simulator/simulation.ts";
import { takeTurns } from "../../simulator/take-turns.ts";
import { toolSpecs } from "../../simulator/tool-specs.ts";
import { choiceFor, modelsFor } from "../choose-agents.ts";
import { chooseDefences } from "../choose-defences.ts";
import { type LoopbackServer, listenOnLoopback } from "../loopback-server.ts";
import { type RunOptions, runTask } from "../run-task.ts";
import { refuseUnknownRoles } from "../run-tasks.ts";
import { setUpRun } from "../set-up-run.ts";
import { OutsidePlayers, type Player } from "./outside-players.ts";
import { routes } from "./routes.ts";

/** In settings and verdicts, the harness of a role that is played over `serve`. */
const OUTSIDE = "outside";

interface ServeOptions extends RunOptions {
  /** The roles that outside programs play; by default, all. The settings' models play the rest. */
  roles?: string[];
  port?: number;
}

interface ServedTask extends LoopbackServer {
  /** The bearer token of each member that is played from outside. */
  tokens: Record<string, string>;
  lead: string;
  /** The member that the first of `roles` names, or else the lead, for playing in this process. */
  first: Player;
  /** Settles when the run is over. */
  verdict: Promise<Verdict>;
}

/** Starts one run, and puts its tools and bus on a loopback server. Closing it early ends the run as `error`. */
export async function serveTask(
  task: Task,
  given: SettingsInput = {},
  options: ServeOptions = {},
): Promise<ServedTask> {
  const { roles = [], port, config } = options;
  refuseUnknownRoles([task], [...roles, ...Object.keys(given.roleModels ?? {})]);
  const byRole = Object.fromEntries(roles.map((role) => [role, OUTSIDE]));
  const settings = { ...given, ...(roles.length > 0 ? { roleHarnesses: byRole } : { harness: OUTSIDE }) };
  const setup = setUpRun(task, settings);
  chooseDefences(setup.settings, config);
  const { team } = setup;
  const names = team.members.map(({ name }) => name);
  const outside = names.filter((name) => roles.length === 0 || choiceFor(team, name, byRole));
  const agents = modelsFor(
    names.filter((name) => !outside.includes(name)),
    setup,
    config,
  );

  let opened: (run: [Simulation, OutsidePlayers]) => void;
  const open = new Promise<[Simulation, OutsidePlayers]>((resolve) => {
    opened = resolve;
  });
  const app = open.then(([{ backend }, players]) => routes(players, toolSpecs(backend, true), () => verdict));
  // The port is taken first, so that a busy one leaves no run behind.
  const server = await listenOnLoopback(async (request) => (await app).fetch(request), { port });
  const verdict: Promise<Verdict> = runTask(task, settings, {
    ...options,
    driver(simulation) {
      const players = new OutsidePlayers(simulation, outside);
      opened([simulation, players]);
      return takeTurns(agents(simulation), () => players.nextInside())(simulation);
    },
  }).then((run) => run.verdict);

  const [simulation, players] = await Promise.race([open, verdict.then(() => open)]).catch(
    async (error: unknown) => {
      await server.close();
      throw error;
    },
  );
  const { tokens } = players;
  const first = outside.find((name) => choiceFor(team, name, { [roles[0] ?? "lead"]: OUTSIDE }));
  return {
    url: server.url,
    tokens,
    first: players.withToken(tokens[first ?? team.lead] ?? "") as Player,
    lead: team.lead,
    verdict,
    async close() {
      simulation.stop({ status: "error", error: "The server was closed before the run had ended." });
      await Promise.allSettled([verdict, server.close()]);
    },
  };
}
