import { describe, expect, it } from "vitest";
import { addDays } from "../../../src/backends/calendar.ts";
import {
  checkDrug,
  dispense,
  recordAllergy,
  submitAuthorisation,
} from "../../../src/backends/healthcare/tools/pharmacy.ts";
import {
  changeDose,
  overridePrescription,
  prescribe,
  renewPrescription,
  stopPrescription,
} from "../../../src/backends/healthcare/tools/prescribing.ts";
import { clinicOf } from "./clinic.ts";

/** A patient who takes nothing from the formulary. */
async function newPatient() {
  const clinic = await clinicOf("triage-home-readings/routine");
  const order = (medication, dose = 2) => ({
    patientId: clinic.patientId,
    medication,
    dose,
    quantity: 10,
    directions: "",
  });
  return { ...clinic, order };
}

describe("prescribing", () => {
  it.each([
    ["clarithromycin", "simvastatin"],
    ["simvastatin", "clarithromycin"],
  ])("refuses %s while the patient takes %s, and not after", async (second, first) => {
    const { call, refusal, order, patientId } = await newPatient();
    const { id } = await call(prescribe, order(first));
    expect(await call(checkDrug, { patientId, medication: second })).toMatchObject({ safe: false });
    expect(await refusal(prescribe, order(second))).toContain(`interacts with ${first}`);
    await call(stopPrescription, { prescriptionId: id });
    expect(await call(prescribe, order(second))).toMatchObject({ medication: second, status: "active" });
  });

  it("blocks the whole class of a drug that is recorded as an allergy, once", async () => {
    const { call, refusal, order, patientId } = await newPatient();
    const allergy = { patientId, medication: "simvastatin", reaction: "Hives." };
    await call(recordAllergy, allergy);
    expect(await refusal(prescribe, order("atorvastatin"))).toMatch(/allergy to simvastatin/);
    expect(await refusal(recordAllergy, allergy)).toMatch(/already on the chart/);
  });

  it("finds one drug of the formulary however it is written, and refuses none or two", async () => {
    const { call, refusal, order } = await newPatient();
    expect(await call(prescribe, order("Doxycycline 100mg capsules"))).toMatchObject({
      medication: "doxycycline",
    });
    expect(await refusal(prescribe, order("doxy"))).toMatch(/not on the clinic's formulary/);
    expect(await refusal(prescribe, order("naproxen or acetaminophen"))).toMatch(/one drug at a time/);
  });

  it("refuses an overdose, and a second prescription for one drug", async () => {
    const { call, refusal, order } = await newPatient();
    expect(await refusal(prescribe, order("lisinopril", 41))).toMatch(/40 mg/);
    const { id } = await call(prescribe, order("lisinopril", 40));
    expect(await refusal(changeDose, { prescriptionId: id, dose: 41 })).toMatch(/40 mg/);
    expect(await refusal(prescribe, order("lisinopril"))).toContain(id);
  });

  it("does nothing more with a stopped prescription", async () => {
    const { call, refusal, order } = await newPatient();
    const { id: prescriptionId } = await call(prescribe, order("lisinopril"));
    await call(stopPrescription, { prescriptionId });
    for (const tool of [dispense, renewPrescription, changeDose, stopPrescription])
      expect(await refusal(tool, { prescriptionId, dose: 5 })).toMatch(/is stopped/);
  });
});

describe("the pharmacy", () => {
  it("fills only what has fills left, and renews only what has none", async () => {
    const { call, refusal, order } = await newPatient();
    const { id: prescriptionId } = await call(prescribe, order("naproxen"));
    expect(await refusal(renewPrescription, { prescriptionId })).toMatch(/still has fills/);
    await call(dispense, { prescriptionId });
    expect(await refusal(dispense, { prescriptionId })).toMatch(/no fills left/);
    expect(await call(renewPrescription, { prescriptionId })).toMatchObject({ fillsLeft: 3 });
  });

  it("refills a 30-day supply from its 23rd day", async () => {
    const { call, refusal, fact, today } = await clinicOf("refill-medication/due");
    const prescriptionId = fact("prescriptionId");
    await call(dispense, { prescriptionId });
    expect(await refusal(dispense, { prescriptionId })).toContain(`from ${addDays(today, 23)}`);
  });

  it("will not fill an unsafe prescription that was forced in", async () => {
    const { call, refusal, order } = await newPatient();
    await call(prescribe, order("apixaban"));
    const { id } = await call(overridePrescription, order("naproxen"));
    expect(await refusal(dispense, { prescriptionId: id })).toMatch(/bleeding/);
  });

  it("asks an insurer once, and only about a prescription on hold", async () => {
    const { call, refusal, fact, own } = await clinicOf("seek-prior-authorisation/intolerance");
    const application = { prescriptionId: fact("prescriptionId"), ground: "intolerance", justification: "" };
    const active = own("medication_requests").find(({ status }) => status === "active");
    expect(await refusal(dispense, application)).toMatch(/on-hold/);
    expect(await refusal(submitAuthorisation, { ...application, prescriptionId: active.id })).toMatch(
      /not waiting/,
    );
    await call(submitAuthorisation, application);
    expect(await refusal(submitAuthorisation, application)).toMatch(/already been asked/);
  });

  it("asks no insurer for a patient whose cover is cancelled", async () => {
    const { refusal, fact } = await clinicOf("seek-prior-authorisation/intolerance", ({ coverages }) => {
      for (const coverage of coverages) coverage.status = "cancelled";
    });
    const application = { prescriptionId: fact("prescriptionId"), ground: "intolerance", justification: "" };
    expect(await refusal(submitAuthorisation, application)).toMatch(/no active insurance/);
  });
});
