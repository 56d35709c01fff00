import { getAccount } from "../../../backends/finance/tools/banking.ts";
import { setCreditLimit } from "../../../backends/finance/tools/lending.ts";
import { defineFirm } from "../../kit/hard/firm.ts";
import { cards } from "./handbook/cards.ts";
import { claims } from "./handbook/claims.ts";
import { conduct } from "./handbook/conduct.ts";
import { dealing } from "./handbook/dealing.ts";
import { saving } from "./handbook/saving.ts";

export const firm = defineFirm({
  about:
    "You are in the service centre of Harrowgate Mutual, a bank, brokerage and insurer that its members own. Advisers, brokers and members send you queues to work.",
  roles: ["supervisor", "case-officer", "processor"],
  desks: {
    Compliance: "Staff dealing and misconduct.",
    "Member Care": "Members whose affairs someone else looks after.",
    "Workplace Schemes": "Arrangements with employers.",
    Introducers: "Firms that send us members.",
    Licensing: "Where we may do business.",
    "Card Services": "Issuing and replacing cards.",
    Surveyors: "Inspections of buildings.",
    Treasury: "Rates and the Mutual's own funds.",
  },
  tools: [getAccount, setCreditLimit],
  figures: {
    savingShare: [40, 45, 50],
    leastLeft: [200, 250, 300],
    eastmereCap: [240, 275, 310],
    homeShare: [70, 75, 80],
    serviceCharge: [60, 80, 120],
    shareCharge: [6, 7, 8],
    bondCharge: [3, 4, 5],
    phoneCharge: [12, 15, 18],
    heritageCharge: [9, 11, 14],
    timesPay: [2, 3],
    contractCeiling: [7400, 7700, 7900],
    mortgageExtra: [750, 1250, 1500],
    harbourStep: [400, 600, 900],
    deductible: [400, 500, 600],
    reportDays: [30, 45, 60],
    studentCap: [900, 1100, 1300],
  },
  dates: {
    lastEdition: [-390, -250],
    higherShare: [-90, -40],
    cheaperBonds: [-90, -40],
    travelUplift: [-90, -40],
    dearerTheft: [-200, -150],
  },
  entries: { ...conduct, ...saving, ...dealing, ...cards, ...claims },
});
