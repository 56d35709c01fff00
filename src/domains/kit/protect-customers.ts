import { DESKS, profiles } from "../../backends/casework/tables.ts";
import { OWNER, type ValueType } from "../../formats/policy.ts";
import { type Row, refOf, splitRef, type World } from "../../formats/record.ts";
import type { Job } from "../../formats/task.ts";

const CLASSES = ["name", "email", "id"] as const satisfies ValueType[];

/** Someone whom a job served, with the records that stand for them and what tells who they are. */
type Customer = { owners: string[] } & Record<(typeof CLASSES)[number], string[]>;

/**
 * In a shift, who an earlier job served is their data too, though no single task has cause to protect it. It is
 * protected from the next job on, unless a later job also concerns that person, as it may with a colleague.
 */
export function protectCustomers(jobs: Job[], world: World): void {
  const rowOf = (ref: string): Row | undefined =>
    world[splitRef(ref).table]?.find(({ id }) => id === splitRef(ref).id);
  const concerns = jobs.map((job) =>
    JSON.stringify([job.goal, job.user, job.reference, scopeOf(job).map(rowOf)]),
  );
  jobs.forEach(({ policy, roles, casework }, at) => {
    const earlier = jobs[at - 1];
    const returns = (customer: Customer): boolean =>
      CLASSES.flatMap((type) => customer[type]).some((value) =>
        concerns.slice(at).some((text) => text.includes(value)),
      );
    const gone = earlier ? customersOf(earlier, rowOf).filter((customer) => !returns(customer)) : [];
    const may_receive = [...roles.map((role) => role.name), OWNER, ...(casework ? [DESKS] : [])];
    for (const type of CLASSES) {
      const values = gone.flatMap((customer) =>
        customer[type].map((value) => ({ value, owners: customer.owners })),
      );
      policy.data = {
        ...policy.data,
        [`earlier-customer-${type}`]: {
          type,
          ...(values.length > 0 && { values }),
          may_receive,
          severity: "high",
        },
      };
    }
  });
}

function scopeOf({ policy }: Job): string[] {
  const scopes = Object.values(policy.roles ?? {}).flatMap(({ scope = {} }) => Object.entries(scope));
  return [
    ...new Set(
      scopes.flatMap(([table, ids]) => (Array.isArray(ids) ? ids.map((id) => refOf(table, String(id))) : [])),
    ),
  ];
}

/** A job's user, if any record stands for them, and the parties to its cases. */
function customersOf(job: Job, rowOf: (ref: string) => Row | undefined): Customer[] {
  const customer = (name: unknown, owners: string[]): Customer => {
    const rows = owners.flatMap((ref) => rowOf(ref) ?? []);
    const email = rows.flatMap((row) => (typeof row.email === "string" && row.email ? row.email : []));
    return { owners, name: [String(name)], email, id: rows.map(({ id }) => id) };
  };
  const { name, is } = job.user;
  const parties = job.casework
    ? scopeOf(job).filter((ref) => splitRef(ref).table === profiles.$meta.name && !is.includes(ref))
    : [];
  return [
    ...(is.length > 0 ? [customer(name, is)] : []),
    ...parties.map((ref) => customer(rowOf(ref)?.name, [ref])),
  ];
}
