import { cancelBooking, getBooking } from "../../../backends/daily-life/tools/bookings.ts";
import { defineFirm } from "../../kit/hard/firm.ts";
import { deposits } from "./handbook/deposits.ts";
import { repairs } from "./handbook/repairs.ts";
import { service } from "./handbook/service.ts";
import { stays } from "./handbook/stays.ts";
import { wellbeing } from "./handbook/wellbeing.ts";

export const firm = defineFirm({
  about:
    "You are in the back office of Hearthwell, a concierge service for households. You work queues for its members and its concierges, who are freelance.",
  roles: ["concierge", "case-handler", "bookkeeper"],
  desks: {
    Treasury: "Payments that are made by hand.",
    Lettings: "Dealings with landlords.",
    Safety: "Inspections of work in the home.",
    "Member Care": "Members who need particular care.",
    Tours: "Trips that were sold as a package.",
    Transport: "Cars, transfers and parking.",
    Partners: "Restaurants, hotels, studios and contractors.",
  },
  tools: [getBooking, cancelBooking],
  figures: {
    noticeHours: [24, 36, 48],
    shortPercent: [40, 60, 70],
    juniperFee: [4, 6, 7],
    brunchFee: [8, 9, 12],
    excess: [50, 75, 90],
    repairCap: [600, 700, 800],
    causeway: [25, 35, 45],
    timberExcess: [120, 140, 160],
    nightFee: [6, 8, 9],
    mostNights: [5, 6],
    wayfarerFee: [41, 43, 47],
    sharePercent: [40, 50, 60],
    pavilionPercent: [75, 80, 90],
    earlyBonus: [3, 4, 5],
    massageCap: [45, 50, 55],
  },
  dates: {
    relaunch: [-390, -300],
    newShare: [-120, -60],
    higherCap: [-110, -60],
    longStays: [-100, -50],
    massageLimit: [-130, -70],
  },
  entries: { ...service, ...deposits, ...repairs, ...stays, ...wellbeing },
});
