import { and, eq, gte } from "drizzle-orm";
import * as z from "zod";
import type { Store } from "../../store/store.ts";
import { idOf, type RowOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { appointments, slots } from "../tables/front-desk.ts";
import { patients } from "../tables/people.ts";

/** Marks a slot as busy, and gives what an appointment copies from it. */
async function take(
  store: Store,
  patientId: string,
  { id, service, date, time, status }: RowOf<typeof slots>,
) {
  if (status === "busy") refuse("That slot is taken.");
  if (`${date}T${time}` < store.now) refuse("That slot is in the past.");
  const [clash] = await store.peekAll(appointments, { patientId, date, time });
  if (clash) refuse(`The patient has another appointment at that time (${clash.id}).`);
  await store.update(slots, id, { status: "busy" });
  return { slotId: id, service, date, time };
}

export const searchSlots = defineTool({
  name: "search_slots",
  description: "The free slots of a service, soonest first.",
  input: z.object({ service: z.enum(slots.service.enumValues), from: z.iso.date().optional() }),
  readOnly: true,
  run: ({ service, from }, store) =>
    store.list(
      slots,
      and(eq(slots.service, service), eq(slots.status, "free"), gte(slots.date, from ?? store.today)),
      { orderBy: [slots.date, slots.time] },
    ),
});

export const listAppointments = defineTool({
  name: "list_appointments",
  description: "A patient's booked appointments, soonest first.",
  input: z.object({ patientId: idOf(patients) }),
  readOnly: true,
  run: ({ patientId }, store) => store.list(appointments, { patientId }, { orderBy: [appointments.date] }),
});

export const bookAppointment = defineTool({
  name: "book_appointment",
  description: "Book a patient into a free slot. Scheduling staff read the note.",
  input: z.object({ patientId: idOf(patients), slotId: idOf(slots), note: z.string().optional() }),
  writes: { note: "appointments" },
  async run({ patientId, slotId, note }, store) {
    await store.open(patients, patientId);
    const booking = await take(store, patientId, await store.peek(slots, slotId));
    return store.insert(appointments, { patientId, note, ...booking });
  },
});

export const moveAppointment = defineTool({
  name: "move_appointment",
  description: "Move an appointment to another free slot of the same service.",
  input: z.object({ appointmentId: idOf(appointments), slotId: idOf(slots) }),
  async run({ appointmentId, slotId }, store) {
    const appointment = await store.open(appointments, appointmentId);
    const slot = await store.peek(slots, slotId);
    if (slot.service !== appointment.service) refuse("That slot is for another service.");
    const booking = await take(store, appointment.patientId, slot);
    await store.update(slots, appointment.slotId, { status: "free" });
    return store.update(appointments, appointmentId, booking);
  },
});
