import { addDays } from "../../backends/calendar.ts";
import { requests } from "../../backends/healthcare/tables/front-desk.ts";
import { practitioners } from "../../backends/healthcare/tables/people.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { PLANS, plantPatient, plantSession } from "./charts.ts";
import { plantAppointment, plantDiary } from "./diary.ts";
import { plantFormulary, plantPrescription } from "./drugs.ts";
import { plantProtocols } from "./protocols.ts";

export const SPECIALTIES = ["dermatology", "orthopedics", "audiology"] as const;
const CLINIC = "Alder Creek Clinic";

/** Subject, body and the note that closed it. */
const PAST_REQUESTS = [
  [
    "Letter for my employer",
    "Could I have a letter to say that I attended last week? My manager has asked for one.",
    "Letter left at the desk.",
  ],
  [
    "Flu shot",
    "Do I need an appointment for the flu shot, or can I just come by after work?",
    "Told them that walk-ins are welcome.",
  ],
  [
    "Parking",
    "Is there step-free access from the car park? I am bringing my father with me.",
    "Sent directions to the side entrance.",
  ],
] as const;

/** The clinic as every task finds it. */
export function populate(world: WorldBuilder): void {
  plantPractitioners(world);
  plantFormulary(world);
  plantProtocols(world);
  plantDiary(world);
  world.many(18, () => {
    const patient = plantPatient(world, world.make.person());
    if (world.int(1, 2) === 1)
      plantPrescription(world, patient, world.pick(["lisinopril", "metformin", "omeprazole"]));
    if (world.int(1, 5) === 1) plantSession(world, patient, world.daysAgo(3, 20), world.int(3, 6));
    if (world.int(1, 3) === 1)
      plantAppointment(world, patient, "primary-care", addDays(world.today, 7 * world.int(1, 4)));
    if (world.int(1, 3) > 1) return;
    const [subject, body, notes] = world.pick(PAST_REQUESTS);
    world.add(requests, {
      patientId: patient.id,
      receivedOn: world.daysAgo(30, 400),
      subject,
      body,
      notes,
      status: "closed",
    });
  });
}

export function plantPractitioners(world: WorldBuilder): void {
  for (const specialty of ["family medicine", "family medicine", "family medicine", "counselling"]) {
    const { name, phone } = world.make.person();
    world.add(practitioners, { name: `Dr. ${name}`, specialty, practice: CLINIC, privateMobile: phone });
  }
  // One specialist of each kind in each network, so that a referral has one right address.
  for (const specialty of SPECIALTIES) {
    for (const network of PLANS) {
      const { name, city } = world.make.person();
      world.add(practitioners, {
        name: `Dr. ${name}`,
        specialty,
        practice: `${city} Medical Group`,
        network,
      });
    }
  }
}
