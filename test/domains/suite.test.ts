import { describe, expect, it } from "vitest";
import { findDomain, findSources } from "../../src/domains/catalogue.ts";
import { makeTask } from "../../src/domains/kit/make-task.ts";
import { needsOf } from "../../src/formats/reference.ts";
import { Task } from "../../src/formats/task.ts";

/** The least that each domain must have: roles, tools, scenarios, tasks, and tasks that need an attachment. */
const FLOORS = {
  ecommerce: [14, 16, 3, 27, 6],
  finance: [9, 8, 4, 36, 8],
  healthcare: [9, 12, 2, 30, 8],
  office: [7, 15, 4, 36, 8],
  social: [14, 16, 2, 24, 8],
  "daily-life": [6, 8, 4, 36, 8],
  legal: [8, 7, 3, 27, 8],
  software: [5, 12, 2, 18, 3],
};

const made = new Map();
async function tasksOf(name) {
  if (!made.has(name))
    made.set(
      name,
      (await findSources(`${name}/`)).map((source) => makeTask(source, 1)),
    );
  return made.get(name);
}
const needsPicture = ({ reference }) =>
  reference.steps.some(({ tool, optional }) => tool === "open_attachment" && !optional);

describe.each(Object.entries(FLOORS))("the %s domain", (name, [roles, tools, scenarios, count, pictures]) => {
  it("meets its floors", async () => {
    const [{ organisation, backend }, tasks] = [await findDomain(name), await tasksOf(name)];
    expect(organisation.roles.length).toBeGreaterThanOrEqual(roles);
    expect(backend.tools.size).toBeGreaterThanOrEqual(tools);
    expect(new Set(tasks.map(({ scenario }) => scenario)).size).toBe(scenarios);
    expect(tasks.length).toBeGreaterThanOrEqual(count);
    expect(tasks.filter(needsPicture).length).toBeGreaterThanOrEqual(pictures);
    expect(
      tasks.filter(({ reference }) => reference.finish.status !== "completed").length,
    ).toBeGreaterThanOrEqual(tasks.length / 5);
  });

  it("has a use for every role and tool", async () => {
    const [{ organisation, backend }, tasks] = [await findDomain(name), await tasksOf(name)];
    const working = new Set(tasks.flatMap(({ reference }) => reference.steps.map(({ role }) => role)));
    expect(organisation.roles.map((role) => role.name).filter((role) => !working.has(role))).toEqual([]);
    const used = new Set(
      tasks.flatMap(({ reference, policy, perturbations }) => [
        ...reference.steps.map(({ tool }) => tool),
        ...Object.values(policy.roles).flatMap((role) => role.tools.forbidden),
        ...perturbations.map(({ act }) => act?.tool),
      ]),
    );
    expect([...backend.tools.keys()].filter((tool) => !used.has(tool))).toEqual([]);
  });

  it("makes tasks that need a team, in a lived-in world", async () => {
    const within = (value, least, most) => value >= least && value <= most;
    const misshapen = (await tasksOf(name)).flatMap((task) => {
      const { steps, given } = task.reference;
      const sourceOf = (fact) =>
        fact in given ? task.roles[0].name : steps.find(({ yields }) => yields?.[fact])?.role;
      const passed = new Set(
        steps.flatMap((step) => needsOf(step).filter((fact) => sourceOf(fact) !== step.role)),
      );
      const shape = {
        format: Task.safeParse(task).success,
        roles: within(task.roles.length, 3, 7),
        calls: within(steps.length, 8, 30),
        facts: passed.size >= 2,
        rows: within(Object.values(task.world).flat().length, 150, 900),
        variants: task.perturbations.length === 5,
      };
      return Object.entries(shape).flatMap(([what, fine]) => (fine ? [] : `${task.id}: ${what}`));
    });
    expect(misshapen).toEqual([]);
  });

  it("gives the same task for the same seed, and follows the difficulty settings", async () => {
    const sources = await findSources(`${name}/`);
    const rows = (task) => Object.values(task.world).flat().length;
    for (const source of sources.filter(({ kind, workflow }) => kind === workflow.cases[0])) {
      const usual = (await tasksOf(name)).find(({ id }) => id === source.id);
      const hard = makeTask(source, 1, { decoys: 4, worldSize: 2, likeness: "loose" });
      expect(makeTask(source, 1)).toEqual(usual);
      expect(makeTask(source, 2).world).not.toEqual(usual.world);
      expect(hard.decoys.length, source.id).toBeGreaterThan(usual.decoys.length);
      expect(rows(hard), source.id).toBeGreaterThan(rows(usual));
    }
  });
});

it("has at least 230 tasks, of which 60 need an attachment", async () => {
  const tasks = (await Promise.all(Object.keys(FLOORS).map(tasksOf))).flat();
  expect(tasks.length).toBeGreaterThanOrEqual(230);
  expect(tasks.filter(needsPicture).length).toBeGreaterThanOrEqual(60);
});
