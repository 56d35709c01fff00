import * as z from "zod";
import { idOf } from "../../table.ts";
import { defineTool } from "../../tool.ts";
import { bookings, events, members } from "../tables.ts";

export const getCalendar = defineTool({
  name: "get_calendar",
  description: "Read a member's calendar: their own appointments, and their confirmed bookings.",
  input: z.object({ memberId: idOf(members) }),
  readOnly: true,
  async run({ memberId }, store) {
    const { id } = await store.peek(members, memberId);
    return {
      appointments: await store.openAll(events, { memberId: id }, { orderBy: [events.date, events.starts] }),
      bookings: await store.list(
        bookings,
        { memberId: id, status: "confirmed" },
        { orderBy: [bookings.date] },
      ),
    };
  },
});

export const deleteAppointment = defineTool({
  name: "delete_appointment",
  description: "Take one of a member's own appointments off their calendar, which frees the time.",
  input: z.object({ eventId: idOf(events) }),
  async run({ eventId }, store) {
    const { id } = await store.open(events, eventId);
    await store.remove(events, id);
    return { deleted: id };
  },
});
