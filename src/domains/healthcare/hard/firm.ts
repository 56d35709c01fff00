import { getResults, orderTest } from "../../../backends/healthcare/tools/lab.ts";
import { defineFirm } from "../../kit/hard/firm.ts";
import { clinic } from "./handbook/clinic.ts";
import { refills } from "./handbook/refills.ts";
import { visits } from "./handbook/visits.ts";

export const firm = defineFirm({
  about:
    "You are the nursing office of Alder Creek Clinic, a family practice, and act under its doctors' standing orders. The front-desk supervisors send you queues to work.",
  roles: ["charge-nurse", "review-nurse", "medical-assistant"],
  desks: {
    Laboratory: "Blood tests and specimens.",
    Pharmacy: "Medicines and their makers.",
    Transport: "Getting patients to the clinic.",
    "Young People": "Patients under 18.",
    "Occupational Health": "Work and health.",
    "Care Homes": "Patients in residential care.",
    Compliance: "Misconduct and privacy.",
    Billing: "Insurers and fees.",
  },
  tools: [getResults, orderTest],
  figures: {
    diabetesMinutes: [25, 30, 35],
    thyroidMinutes: [15, 20],
    skinMinutes: [10, 15, 20],
    backMinutes: [15, 20, 25],
    lindqvistMinutes: [5, 10],
    studyMinutes: [45, 50, 55],
    signMinutes: [20, 25, 30],
    supplyDays: [60, 75, 90],
    acidDays: [42, 49, 56],
    harborlightDays: [30, 31, 34],
    postDays: [7, 10, 14],
  },
  dates: {
    newOrders: [-450, -320],
    longerSkinChecks: [-80, -30],
    shorterAcidCourses: [-90, -30],
  },
  entries: { ...clinic, ...visits, ...refills },
});
