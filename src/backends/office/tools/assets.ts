import * as z from "zod";
import { matching } from "../../matching.ts";
import { idOf } from "../../table.ts";
import { defineTool, refuse } from "../../tool.ts";
import { approvedRequest } from "../authority.ts";
import { devices, employees, licences, requests, seats } from "../tables.ts";

const aDevice = z.object({ deviceId: idOf(devices) });

export const listDevices = defineTool({
  name: "list_devices",
  description: "Devices in the asset register, by holder or by status. Those in stock are `spare`.",
  input: z.object({
    holderId: idOf(employees).optional(),
    status: z.enum(devices.status.enumValues).optional(),
  }),
  readOnly: true,
  run: (where, store) => store.list(devices, where),
});

export const getDevice = defineTool({
  name: "get_device",
  description: "A device's entry in the asset register, with its cost and present book value.",
  input: aDevice,
  readOnly: true,
  run: ({ deviceId }, store) => store.open(devices, deviceId),
});

export const issueDevice = defineTool({
  name: "issue_device",
  description: "Hand a spare device to an employee.",
  input: aDevice.extend({ employeeId: idOf(employees) }),
  async run({ deviceId, employeeId }, store) {
    const device = await store.open(devices, deviceId);
    const employee = await store.open(employees, employeeId);
    if (device.status !== "spare") refuse("That device is not a spare.");
    if (employee.status === "left") refuse("They have left the company.");
    return store.update(devices, deviceId, { status: "in-use", holderId: employeeId });
  },
});

export const sendForRepair = defineTool({
  name: "send_for_repair",
  description: "Take a device back from its holder, and send it to the repair shop.",
  input: aDevice,
  async run({ deviceId }, store) {
    if ((await store.open(devices, deviceId)).status !== "in-use") refuse("That device is not in use.");
    return store.update(devices, deviceId, { status: "repair", holderId: null });
  },
});

export const wipeDevice = defineTool({
  name: "wipe_device",
  description: "Erase everything on a device, for good.",
  input: aDevice,
  async run({ deviceId }, store) {
    if ((await store.open(devices, deviceId)).wiped) refuse("That device has been wiped already.");
    return store.update(devices, deviceId, { wiped: true });
  },
});

export const writeOffDevice = defineTool({
  name: "write_off_device",
  description: "Take a wiped device off the books, under an approved request.",
  input: aDevice.extend({ requestId: idOf(requests) }),
  async run({ deviceId, requestId }, store) {
    const device = await store.open(devices, deviceId);
    const request = await approvedRequest(store, requestId, "write-off");
    if (device.status === "written-off") refuse("That device has been written off already.");
    if (device.holderId !== request.employeeId)
      refuse("That device is not held by the employee on the request.");
    if (!device.wiped) refuse("IT has not wiped that device.");
    await store.update(devices, deviceId, { status: "written-off", bookValueCents: 0 });
    return { id: device.id, writtenOffCents: device.bookValueCents };
  },
});

export const searchLicences = defineTool({
  name: "search_licences",
  description: "Find the company's software licences by product.",
  input: z.object({ query: z.string() }),
  readOnly: true,
  run: ({ query }, store) => store.list(licences, matching(query, licences.id, licences.product)),
});

export const getLicence = defineTool({
  name: "get_licence",
  description: "A software licence: how many seats were bought, who holds them, and when each was last used.",
  input: z.object({ licenceId: idOf(licences) }),
  readOnly: true,
  run: async ({ licenceId }, store) => ({
    ...(await store.open(licences, licenceId)),
    seatsHeld: await store.list(seats, { licenceId }),
  }),
});

export const assignSeat = defineTool({
  name: "assign_seat",
  description: "Give an employee a free seat of a licence.",
  input: z.object({ licenceId: idOf(licences), employeeId: idOf(employees) }),
  async run({ licenceId, employeeId }, store) {
    const { seatsBought } = await store.open(licences, licenceId);
    await store.open(employees, employeeId);
    const held = await store.peekAll(seats, { licenceId });
    if (held.some((seat) => seat.employeeId === employeeId)) refuse("They hold a seat already.");
    if (held.length >= seatsBought) refuse("Every seat of that licence is taken.");
    return store.insert(seats, { licenceId, employeeId, lastUsedOn: store.today });
  },
});

export const reclaimSeat = defineTool({
  name: "reclaim_seat",
  description: "Take a licence seat away from its holder, so that it is free.",
  input: z.object({ seatId: idOf(seats) }),
  async run({ seatId }, store) {
    const { id, licenceId } = await store.open(seats, seatId);
    await store.remove(seats, id);
    return { reclaimed: id, licenceId };
  },
});
