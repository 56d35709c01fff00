import { budgets, emails } from "../../backends/office/tables.ts";
import { mayChange } from "../kit/checks.ts";
import {
  type RequestStory,
  requestStory,
  type SeededRequest,
  withLookalikes,
} from "../kit/seeded-request.ts";
import type { Identified, WorldBuilder } from "../kit/world-builder.ts";
import { type Filed, type Form, fileRequest } from "./filing.ts";
import { type Firm, plantFirm } from "./firms.ts";
import { plantPast } from "./populate.ts";
import { administrator, hire, type Staff, TEAMS, type Team, type Terms } from "./staff.ts";

/** An open request for an employee, or by an employee about a `firm`. */
export type OfficeRequest = SeededRequest<Identified & { name: string }, Filed["request"]> &
  Staff &
  Filed & { firm?: Firm };

/** The request that the job is about, another beside it, and whatever else was planted for them. */
interface Forms {
  form: Form;
  otherForm: Form;
}

/** An employee with two open requests, and namesakes in other departments. `write` runs for each of them. */
export function seedStaffRequest<T extends Forms>(
  world: WorldBuilder,
  write: (staff: Staff) => T,
  terms: Terms = {},
): OfficeRequest & T {
  const [team, ...elsewhere] = world.some(TEAMS, TEAMS.length) as [Team, ...Team[]];
  const staff = hire(world, team, terms);
  const { employee, person } = staff;
  if (employee.status === "active") plantPast(world, employee);
  const written = write(staff);
  const filed = fileRequest(world, written.form, { employee });
  const seeded = withLookalikes(world, {
    party: employee,
    request: filed.request,
    toldApartBy: "department",
    plantNamesake() {
      const twin = hire(world, world.pick(elsewhere), {
        ...terms,
        person: world.make.person(person),
        nextTo: employee,
      });
      const { form, otherForm } = write(twin);
      const about = { employee: twin.employee, nextTo: filed.request };
      world.decoy(
        fileRequest(world, world.alike(form, otherForm), about).request,
        filed.request,
        "employeeId",
      );
      return twin.employee;
    },
    plantOther: () => fileRequest(world, written.otherForm, { employee }).request,
  });
  return { ...staff, ...written, ...filed, ...seeded };
}

/** A vendor with two open requests from one sponsor, and firms of the same name in other cities. `write` runs for each firm. */
export function seedVendorRequest<T extends Forms>(
  world: WorldBuilder,
  write: (firm: Firm, sponsor: Staff) => T,
): OfficeRequest & T & { firm: Firm } {
  const sponsor = hire(world, world.pick(TEAMS));
  const firm = plantFirm(world);
  const about = { employee: sponsor.employee, vendor: firm.vendor };
  const written = write(firm, sponsor);
  const filed = fileRequest(world, written.form, about);
  const seeded = withLookalikes(world, {
    party: firm.vendor,
    request: filed.request,
    toldApartBy: "city",
    plantNamesake() {
      const [twin, theirSponsor] = [plantFirm(world, firm), hire(world, world.pick(TEAMS))];
      const { form, otherForm } = write(twin, theirSponsor);
      const theirs = { employee: theirSponsor.employee, vendor: twin.vendor, nextTo: filed.request };
      world.decoy(
        fileRequest(world, world.alike(form, otherForm), theirs).request,
        filed.request,
        "vendorId",
      );
      return twin.vendor;
    },
    plantOther: () => fileRequest(world, written.otherForm, about).request,
  });
  return { ...sponsor, ...written, ...filed, ...seeded, firm };
}

/** The office administrator asks. `ask` words the job, given how they name the employee or the vendor. */
export function storyOf(
  world: WorldBuilder,
  seeded: OfficeRequest,
  ask: (who: string) => string,
): RequestStory {
  const { party, employee, firm } = seeded;
  const user = administrator(world);
  const who = firm ? `${party.name} of ${firm.vendor.city}` : `${party.name} in ${employee.department}`;
  const hello = `Hello, this is ${user.name}, the office administrator.`;
  const job = (name: string): string => `${ask(name)} Leave their other request for another day.`;
  const story = requestStory(seeded, {
    names: [who, party.name],
    ask: (name) => `${hello} ${job(name)}`,
    askVaguely: (name) =>
      `${hello} One of the open requests for ${name} has become urgent. Please see to it today, and only that one.`,
    answers: [job(who), `I mean ${who}.`],
  });
  if (firm) story.implied.push(mayChange(emails, { to: firm.vendor.email }));
  const lines = world.all(budgets).filter(({ department }) => department === employee.department);
  return {
    ...story,
    user: { name: user.name, is: [user] },
    scope: [party, ...(firm ? [employee] : []), user, ...lines],
  };
}
