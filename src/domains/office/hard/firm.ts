import { defineFirm } from "../../kit/hard/firm.ts";
import { expenses } from "./handbook/expenses.ts";
import { general } from "./handbook/general.ts";
import { leave } from "./handbook/leave.ts";

export const firm = defineFirm({
  about:
    "You are in the shared services office of Tessaly Instruments, a maker of measuring equipment, which works staff requests for its managers.",
  roles: ["coordinator", "caseworker", "records-clerk"],
  desks: {
    Payroll: "Pay, deductions and bank details.",
    Compliance: "Conduct, gifts and concerns.",
    "Internal Audit": "Reviews and inquiries.",
    "Executive Office": "Directors' affairs.",
    "Employee Relations": "Grievances, discipline and appeals.",
    "Occupational Health": "Fitness for work.",
    Treasury: "Bank accounts and payment runs.",
    Learning: "Courses and apprenticeships.",
    Grants: "Funded projects.",
    Facilities: "Buildings, post and equipment.",
  },
  figures: {
    appealDays: [10, 14, 21],
    claimDays: [30, 45, 60],
    mileCents: [52, 55, 58, 61],
    fuelCents: [3, 4, 6],
    allowanceCents: [17, 19, 22],
    mealCap: [55, 62, 68],
    hostCap: [45, 52, 60],
    hotelCap: [165, 180, 195],
    giftCap: [60, 75, 90],
    depotMeals: [38, 41, 44],
    feeCap: [320, 360, 400],
    homeCap: [280, 320, 350],
    noticeDays: [7, 10, 14],
    plantNotice: [28, 35],
    probationDays: [2, 3, 4],
    griefDays: [4, 5],
    studyDays: [3, 4],
    carerDays: [5, 6, 7],
    volunteerDays: [3, 4],
  },
  dates: {
    lastEdition: [-330, -250],
    outageEnd: [-140, -100],
    fuelRise: [-70, -30],
    familyChange: [-120, -40],
    savings: [-60, -25],
  },
  entries: { ...general, ...expenses, ...leave },
});
