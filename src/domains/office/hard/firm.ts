import { defineFirm } from "../../kit/hard/firm.ts";
import { equipment } from "./handbook/equipment.ts";
import { expenses } from "./handbook/expenses.ts";
import { general } from "./handbook/general.ts";
import { leave } from "./handbook/leave.ts";
import { suppliers } from "./handbook/suppliers.ts";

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
    Purchasing: "Tenders, contracts and large orders.",
    "Information Security": "Devices, data and access.",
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
    firstLimit: [18000, 22000, 26000],
    raisePercent: [20, 25, 30],
    localLimit: [31000, 34000, 37000],
    soleTraderLimit: [7000, 8000, 9000],
    coverMillions: [2, 3],
    passMark: [62, 65, 68],
    lossCap: [240, 270, 300],
    damageFee: [60, 75, 90],
    buyPercent: [50, 60, 70],
    keyFee: [20, 25, 35],
    dailyFee: [3, 4, 6],
    longService: [8, 10],
  },
  dates: {
    lastEdition: [-330, -250],
    outageEnd: [-140, -100],
    fuelRise: [-70, -30],
    familyChange: [-120, -40],
    tighterTerms: [-90, -45],
    newDamageFee: [-80, -50],
    savings: [-60, -25],
  },
  entries: { ...general, ...expenses, ...leave, ...suppliers, ...equipment },
});
