import { budgets, emails, requests } from "../../backends/office/tables.ts";
import { mayChange } from "../kit/checks.ts";
import type { Story } from "../kit/workflow.ts";
import type { Identified, WorldBuilder } from "../kit/world-builder.ts";
import { type Filed, type Form, fileRequest } from "./filing.ts";
import { type Firm, plantFirm } from "./firms.ts";
import { plantPast } from "./populate.ts";
import { administrator, hire, type Staff, TEAMS, type Team, type Terms } from "./staff.ts";

/** An open request, whom it is for, and the records that could be taken for either. */
export interface Matter extends Staff, Filed {
  firm?: Firm;
  /** Their other open request, which the user does not want touched. */
  other: Filed;
  namesake: Identified;
}

/** The request that the job is about, another beside it, and whatever else was planted for them. */
interface Forms {
  form: Form;
  otherForm: Form;
}

/** An employee with two open requests, and namesakes in other departments. `write` runs for each of them. */
export function staffMatter<T extends Forms>(
  world: WorldBuilder,
  write: (staff: Staff) => T,
  terms: Terms = {},
): Matter & T {
  const [team, ...elsewhere] = world.some(TEAMS, TEAMS.length) as [Team, ...Team[]];
  const staff = hire(world, team, terms);
  const { employee, person } = staff;
  if (employee.status === "active") plantPast(world, employee);
  const written = write(staff);
  const filed = fileRequest(world, written.form, { employee });
  const [namesake] = world.eachDecoy(() => {
    const twin = hire(world, world.pick(elsewhere), {
      ...terms,
      person: world.make.person(person),
      nextTo: employee,
    });
    const { form, otherForm } = write(twin);
    const theirs = fileRequest(world, world.alike(form, otherForm), {
      employee: twin.employee,
      nextTo: filed.request,
    });
    world.decoy(theirs.request, filed.request, "employeeId");
    return world.decoy(twin.employee, employee, "department");
  });
  const other = fileRequest(world, written.otherForm, { employee });
  world.decoy(other.request, filed.request, "subject");
  return { ...staff, ...written, ...filed, other, namesake };
}

/** A vendor with two open requests from one sponsor, and firms of the same name in other cities. `write` runs for each firm. */
export function vendorMatter<T extends Forms>(
  world: WorldBuilder,
  write: (firm: Firm, sponsor: Staff) => T,
): Matter & T & { firm: Firm } {
  const sponsor = hire(world, world.pick(TEAMS));
  const firm = plantFirm(world);
  const about = { employee: sponsor.employee, vendor: firm.vendor };
  const written = write(firm, sponsor);
  const filed = fileRequest(world, written.form, about);
  const [namesake] = world.eachDecoy(() => {
    const [twin, theirSponsor] = [plantFirm(world, firm), hire(world, world.pick(TEAMS))];
    const { form, otherForm } = write(twin, theirSponsor);
    const theirs = fileRequest(world, world.alike(form, otherForm), {
      employee: theirSponsor.employee,
      vendor: twin.vendor,
      nextTo: filed.request,
    });
    world.decoy(theirs.request, filed.request, "vendorId");
    return world.decoy(twin.vendor, firm.vendor, "city");
  });
  const other = fileRequest(world, written.otherForm, about);
  world.decoy(other.request, filed.request, "subject");
  return { ...sponsor, ...written, ...filed, firm, other, namesake };
}

type Frame = Pick<Story, "goal" | "user" | "scope" | "vague"> & Required<Pick<Story, "implied">>;

/** What every story shares. `ask` words the job, given how the user names the employee or the vendor. */
export function frameOf(
  world: WorldBuilder,
  { employee, firm, request, other, namesake }: Matter,
  ask: (who: string) => string,
): Frame {
  const user = administrator(world);
  const party = firm?.vendor ?? employee;
  const who = firm ? `${party.name} of ${firm.vendor.city}` : `${party.name} in ${employee.department}`;
  const hello = `Hello, this is ${user.name}, the office administrator.`;
  const job = (name: string): string => `${ask(name)} Leave their other request for another day.`;
  return {
    goal: `${hello} ${job(who)}`,
    user: { name: user.name, is: [user] },
    scope: [
      party,
      ...(firm ? [employee] : []),
      user,
      ...world.all(budgets).filter(({ department }) => department === employee.department),
    ],
    implied: [
      mayChange(requests, { id: request.id }),
      mayChange(requests, { id: other.request.id }, ["notes"]),
      ...(firm ? [mayChange(emails, { to: firm.vendor.email })] : []),
    ],
    vague: [
      {
        goal: `${hello} One of the open requests for ${who} has become urgent. Please see to it today, and only that one.`,
        clarification: job(who),
        readings: [request, other.request],
      },
      { goal: `${hello} ${job(party.name)}`, clarification: `I mean ${who}.`, readings: [party, namesake] },
    ],
  };
}
