import { addDays } from "../../backends/calendar.ts";
import { appointments, slots } from "../../backends/healthcare/tables/front-desk.ts";
import { bookAppointment, searchSlots } from "../../backends/healthcare/tools/scheduling.ts";
import type { RowOf } from "../../backends/table.ts";
import type { Condition } from "../../formats/checkpoint.ts";
import { scheduler } from "../../roles/healthcare.ts";
import { added } from "../kit/checks.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";
import { type Patient, staffOf } from "./charts.ts";

type Slot = RowOf<typeof slots>;
type Service = Slot["service"];

/** The days ahead that each service has opened, and the times at which it may have a free slot. */
const OPEN: Record<Service, { from: number; to: number; times: string[] }> = {
  "urgent-care": { from: 0, to: 4, times: ["11:30", "14:00", "16:15"] },
  "primary-care": { from: 2, to: 30, times: ["08:45", "10:20", "13:40", "15:10"] },
  counselling: { from: 1, to: 30, times: ["09:00", "12:00", "17:00"] },
};

function plantSlot(world: WorldBuilder, slot: Pick<Slot, "service" | "date" | "time" | "status">): Slot {
  const { id } = staffOf(world, slot.service === "counselling" ? "counselling" : "family medicine");
  return world.add(slots, { ...slot, practitionerId: id });
}

/** One free slot for each service on each weekday. */
export function plantDiary(world: WorldBuilder): void {
  for (const service of slots.service.enumValues) {
    const { from, to, times } = OPEN[service];
    for (let day = from; day <= to; day++) {
      const date = addDays(world.today, day);
      if (new Date(date).getUTCDay() % 6 !== 0)
        plantSlot(world, { service, date, time: world.pick(times), status: "free" });
    }
  }
}

export function plantAppointment(
  world: WorldBuilder,
  patient: Patient,
  service: Service,
  date: string,
): RowOf<typeof appointments> {
  const time = `${world.int(10, 16)}:${world.pick(["05", "35", "50"])}`;
  const slot = plantSlot(world, { service, date, time, status: "busy" });
  return world.add(appointments, { patientId: patient.id, slotId: slot.id, service, date, time });
}

/** The soonest free slot of a service, from a date on. */
export function freeSlot(world: WorldBuilder, service: Service, from = world.today): Slot {
  const slot = world
    .all(slots)
    .find((one) => one.service === service && one.status === "free" && one.date >= from) as Slot;
  // Each job of a shift brings a slot of its own, so that earlier bookings do not use up that day.
  return world.isShared
    ? plantSlot(world, { service, date: slot.date, time: slot.time, status: "free" })
    : slot;
}

/** The scheduler books the soonest visit. Any other within so many days meets the condition too. */
export function bookVisit(
  world: WorldBuilder,
  plan: Plan,
  {
    patient,
    patientId,
    service,
    days,
    after,
  }: { patient: Patient; patientId: FactName; service: Service; days: number; after: FactName },
): { booked: Condition; when: string } {
  const slot = freeSlot(world, service);
  const { slotId } = plan.step(
    scheduler,
    searchSlots,
    { service },
    { after: [after], yields: { slotId: slot.id } },
  );
  const { bookedOn } = plan.step(
    scheduler,
    bookAppointment,
    { patientId, slotId },
    { yields: { bookedOn: slot.date } },
  );
  const dates = Array.from({ length: days + 1 }, (_, day) => addDays(world.today, day));
  return {
    booked: added(appointments, { patientId: patient.id, service, date: { oneOf: dates } }),
    when: `${bookedOn} at ${slot.time}`,
  };
}
