import { removePost } from "../../../backends/social/tools/enforcement.ts";
import { getPost } from "../../../backends/social/tools/lookups.ts";
import { defineFirm } from "../../kit/hard/firm.ts";
import { complaints } from "./handbook/complaints.ts";
import { moderation } from "./handbook/moderation.ts";
import { operations } from "./handbook/operations.ts";

export const firm = defineFirm({
  about:
    "You are in operations at Wrenfeed, a social network. You settle reported posts, and answer complaints for the business clients of its studio.",
  roles: ["shift-lead", "reviewer", "responder"],
  desks: {
    Legal: "Regulators, courts and the police.",
    "Youth Safety": "Everything about young members.",
    Partnerships: "Creators, public bodies and other partners.",
    Press: "Journalists and reviewers.",
    "Food Safety": "What clients must be warned of in their kitchens.",
    Accounts: "Billing clients for the studio's work.",
  },
  tools: [getPost, removePost],
  figures: {
    insultDays: [5, 6, 7],
    spamDays: [2, 3, 4],
    saleDays: [10, 12, 14],
    extraSaleDays: [5, 7],
    eventDays: [2, 3, 4],
    latePercent: [20, 30, 40],
    voucherCap: [60, 70, 75],
    fernhillVoucher: [17, 19, 23],
    promotedBonus: [4, 5, 6],
    giftBonus: [7, 8, 9],
  },
  dates: { rewrite: [-390, -300], saleUpdate: [-90, -40], capUpdate: [-100, -50] },
  entries: { ...operations, ...moderation, ...complaints },
});
