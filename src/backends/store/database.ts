import { InputError } from "../../formats/errors.ts";
import { describeProblem, type Problem } from "../../formats/files/problems.ts";
import type { Row, World } from "../../formats/record.ts";
import type { Backend } from "../backend.ts";
import type { Table } from "../table.ts";
import { Postgres } from "./postgres.ts";
import { createTables, deleteRun, insertRows, rulesOf, vacuum } from "./statements.ts";
import { indexWorld } from "./world-index.ts";

/** One seeded copy of a world, held by one run at a time. */
export interface Copy {
  postgres: Postgres;
  backend: Backend;
  schema: string;
  world: World;
  run: number;
}

/** A world that its backend cannot hold. The paths of its problems start at the task. */
export class BrokenWorld extends InputError {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const inTask = problems.map((problem) => ({ ...problem, path: ["world", ...problem.path] }));
    super(inTask.slice(0, 10).map(describeProblem).join("\n"));
    this.problems = inTask;
  }
}

const MOST_IDLE = 24;
const RUNS_BETWEEN_VACUUMS = 64;

let started: Promise<Postgres> | undefined;
const schemas = new Map<Backend, { name: string; created: Promise<void>; returned: number }>();
// Seeding is most of a scripted run's cost, and experiments meet each world many times.
const idle: Copy[] = [];
let copies = 0;

/** Starts the process's one database, if it has not started yet. */
export function startDatabase(): Promise<Postgres> {
  started ??= Postgres.start();
  return started;
}

export async function borrowCopy(backend: Backend, world: World): Promise<Copy> {
  const at = idle.findIndex((copy) => copy.world === world && copy.backend === backend);
  if (at >= 0) return idle.splice(at, 1)[0] as Copy;
  const { byTable, problems } = indexWorld(backend, world);
  if (problems.length > 0) throw new BrokenWorld(problems);

  const postgres = await startDatabase();
  let schema = schemas.get(backend);
  if (!schema) {
    const name = `backend_${schemas.size}`;
    schema = {
      name,
      created: postgres.alone(name, () => postgres.script(createTables(backend, name))),
      returned: 0,
    };
    schemas.set(backend, schema);
  }
  await schema.created;
  const copy = { postgres, backend, schema: schema.name, world, run: ++copies };
  let seeding: Table | undefined;
  try {
    await inBulk(copy, async () => {
      for (const [table, rows] of byTable) {
        seeding = table;
        await postgres.query(insertRows(table), [copy.run, JSON.stringify(rows)]);
      }
    });
  } catch (error) {
    const message = brokenRule(backend, error);
    if (!message || !seeding) throw error;
    const at = await firstRejected(copy, seeding, byTable.get(seeding) ?? []);
    throw new BrokenWorld([{ path: [seeding.$meta.name, at], message }]);
  }
  return copy;
}

/** Takes back a copy whose rows are again as they were seeded. */
export async function returnCopy(copy: Copy): Promise<void> {
  idle.push(copy);
  const oldest = idle.length > MOST_IDLE ? idle.shift() : undefined;
  const { postgres, backend, schema } = copy;
  if (oldest) {
    await inBulk(oldest, async () => {
      for (const table of oldest.backend.tables.values())
        await postgres.query(deleteRun(table), [oldest.run]);
    });
  }
  const use = schemas.get(backend);
  if (use && ++use.returned % RUNS_BETWEEN_VACUUMS === 0) {
    await postgres.alone(schema, async () => {
      await postgres.script(vacuum(backend));
      await postgres.script("checkpoint");
    });
  }
}

/** A transaction without foreign key triggers, which `indexWorld` has made needless for a whole world. */
function inBulk({ postgres, schema }: Copy, work: () => Promise<void>, end = "commit"): Promise<void> {
  return postgres.alone(schema, async () => {
    await postgres.script("begin; set local session_replication_role = replica");
    try {
      await work();
    } finally {
      // Postgres rolls back a failed transaction, whichever word ends it.
      await postgres.query(end);
    }
  });
}

async function firstRejected(copy: Copy, table: Table, rows: Row[]): Promise<number> {
  let at = 0;
  const insertEach = async (): Promise<void> => {
    for (; at < rows.length; at++)
      await copy.postgres.query(insertRows(table), [copy.run, JSON.stringify([rows[at]])]);
  };
  await inBulk(copy, insertEach, "rollback").catch(() => {});
  return at;
}

/** What Postgres objected to in some data, without the data; undefined for any other kind of error. */
export function brokenRule(backend: Backend, error: unknown): string | undefined {
  const { code, constraint, column } = error as { code?: unknown; constraint?: string; column?: string };
  if (typeof code !== "string" || !/^(22|23|54)\w{3}$/.test(code)) return undefined;
  const rule = [...backend.tables.values()].flatMap(rulesOf).find(({ name }) => name === constraint)?.rule;
  if (rule) return `This breaks the rule that ${rule}.`;
  if (code === "23503") return "This would leave a record pointing to one that does not exist.";
  if (code === "23502") return `A value for "${column}" is needed.`;
  return "A value is out of range, or not of the kind that its field holds.";
}
