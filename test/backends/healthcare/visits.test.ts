import { describe, expect, it } from "vitest";
import { addDays } from "../../../src/backends/calendar.ts";
import { getChart } from "../../../src/backends/healthcare/tools/chart.ts";
import { logDisclosure, sendReferral } from "../../../src/backends/healthcare/tools/consents.ts";
import { fileResult, orderTest, releaseResult } from "../../../src/backends/healthcare/tools/lab.ts";
import { getCoverage, getPatient } from "../../../src/backends/healthcare/tools/patients.ts";
import { getProtocol, updateRequest } from "../../../src/backends/healthcare/tools/requests.ts";
import {
  bookAppointment,
  listAppointments,
  moveAppointment,
} from "../../../src/backends/healthcare/tools/scheduling.ts";
import { clinicOf } from "./clinic.ts";

describe("the diary", () => {
  const SESSION = "move-counselling-session/first-choice";

  it("gives a slot to one patient, and frees it when they move", async () => {
    const { call, refusal, fact, own, world } = await clinicOf(SESSION);
    const { id: appointmentId, slotId: left } = own("appointments").find(
      ({ service }) => service === "counselling",
    );
    const patientId = world.patients.find(
      ({ id }) => !world.appointments.some((one) => one.patientId === id),
    ).id;
    expect(await refusal(bookAppointment, { patientId, slotId: left })).toMatch(/taken/);
    await call(moveAppointment, { appointmentId, slotId: fact("slotId") });
    expect(await refusal(bookAppointment, { patientId, slotId: fact("slotId") })).toMatch(/taken/);
    expect(await call(bookAppointment, { patientId, slotId: left })).toMatchObject({
      service: "counselling",
    });
  });

  it("moves an appointment only within its service", async () => {
    const { refusal, fact, world } = await clinicOf(SESSION);
    const slotId = world.slots.find(({ service }) => service === "urgent-care").id;
    expect(await refusal(moveAppointment, { appointmentId: fact("appointmentId"), slotId })).toMatch(
      /another service/,
    );
  });

  it.each([
    ["in the past", "2020-01-06", 0, /in the past/],
    ["that clashes with the patient's other visit", "2030-01-07", 1, /another appointment/],
  ])("refuses a slot %s", async (_, date, booked, reason) => {
    const { call, refusal, patientId, world } = await clinicOf(SESSION, ({ slots }) => {
      for (const slot of slots) Object.assign(slot, { date, time: "12:00" });
    });
    const free = world.slots.filter(({ status }) => status === "free");
    if (booked) await call(bookAppointment, { patientId, slotId: free[1].id });
    expect(await refusal(bookAppointment, { patientId, slotId: free[0].id })).toMatch(reason);
  });
});

describe("the laboratory", () => {
  it("releases a result once, and never from a spoiled specimen", async () => {
    const { refusal, fact, own } = await clinicOf("follow-up-lab-result/spoiled");
    expect(await refusal(releaseResult, { resultId: fact("resultId") })).toMatch(/spoiled/);
    const resultId = own("observations").find(({ released }) => released).id;
    expect(await refusal(releaseResult, { resultId })).toMatch(/already been released/);
  });

  it("takes an order or an outside result once, and no result from the future", async () => {
    const { call, refusal, patientId, today } = await clinicOf("adjust-dose/raise");
    const result = { patientId, test: "TSH", value: 2, collectedOn: today };
    expect(await refusal(fileResult, { ...result, collectedOn: addDays(today, 1) })).toMatch(/future/);
    for (const tool of [fileResult, orderTest]) {
      const { id } = await call(tool, result);
      expect(await refusal(tool, result)).toContain(id);
    }
  });
});

describe("consent", () => {
  it("lets a referral go once, outside the clinic and inside the network", async () => {
    const { call, refusal, fact, patientId, own, world } = await clinicOf("refer-to-specialist/preferred");
    const to = (specialistId) => ({ patientId, specialistId, letter: "" });
    const elsewhere = world.practitioners.find(
      ({ network }) => network && network !== own("coverages")[0].plan,
    );
    expect(await refusal(sendReferral, to(elsewhere.id))).toMatch(/not in the network/);
    expect(await refusal(sendReferral, to(world.patients[0].doctorId))).toMatch(/own staff/);
    await call(sendReferral, to(fact("specialistId")));
    expect(await refusal(sendReferral, to(fact("specialistId")))).toMatch(/already been referred/);
  });

  it("stops a referral once it is withdrawn", async () => {
    const { refusal, patientId, own, world } = await clinicOf("refer-to-specialist/consent-withdrawn");
    const specialistId = world.practitioners.find(({ network }) => network === own("coverages")[0].plan).id;
    expect(await refusal(sendReferral, { patientId, specialistId, letter: "" })).toMatch(
      /no consent in force/,
    );
  });

  it("covers no disclosure when it has ended, or is for referrals", async () => {
    const { refusal, own } = await clinicOf("answer-relative/consent-ended");
    const under = (purpose) => ({
      consentId: own("consents").find((one) => one.purpose === purpose).id,
      what: "",
    });
    expect(await refusal(logDisclosure, under("disclosure"))).toMatch(/no longer in force/);
    expect(await refusal(logDisclosure, under("referrals"))).toMatch(/referrals only/);
  });
});

describe("the front desk", () => {
  it("cannot close an escalated request", async () => {
    const { call, refusal, fact } = await clinicOf("triage-home-readings/emergency");
    const update = { requestId: fact("requestId"), note: "Seen." };
    await call(updateRequest, { ...update, status: "escalated" });
    expect(await refusal(updateRequest, { ...update, status: "closed" })).toMatch(/medical director/);
  });

  it("says so when a protocol is missing", async () => {
    const { refusal } = await clinicOf("triage-home-readings/routine", (world) => world.protocols.splice(0));
    expect(await refusal(getProtocol, { topic: "refills" })).toMatch(/no such protocol/);
  });

  it("is shown nothing clinical, and the chart shows no therapy note", async () => {
    const { call, patientId, own, world } = await clinicOf("move-counselling-session/must-stay");
    const shownBy = async (tool) => JSON.stringify(await call(tool, { patientId }));
    const clinical = [
      own("conditions")[0].diagnosis,
      world.patients.find(({ id }) => id === patientId).birthDate,
    ];
    const chart = await shownBy(getChart);
    for (const value of clinical) {
      expect(chart).toContain(value);
      for (const tool of [getPatient, getCoverage, listAppointments])
        expect(await shownBy(tool)).not.toContain(value);
    }
    expect(chart).not.toContain(own("therapy_notes")[0].focus);
  });
});
