import type { Entries } from "../../../kit/hard/handbook.ts";

export const wellbeing = {
  receipts: [
    "Wellbeing receipts: working the queue",
    "Read the case, any receipt on it and the member's profile, and repay what [[allowance]] allows. The record on a case credits nothing (see [[act-first]]). See [[precedence]].",
  ],
  allowance: [
    "The wellbeing allowance",
    "We repay <sharePercent> per cent of what a class, a swim or a massage cost. We refuse goods, and sessions at a studio that is off our register.",
  ],
  "allowance-old": [
    "The wellbeing allowance (withdrawn)",
    "Everything is repaid in full, up to $200 a year.",
    { replacedOn: "relaunch" },
  ],
  "massage-notice": [
    "House notice 23: spa prices",
    "For sessions from <massageLimit>, no more than $<massageCap> is repaid under [[allowance]] for one massage.",
    { from: "massageLimit" },
  ],
  corvid: [
    "Members from Corvid Software",
    "Their employer tops up swimming, so a swim is repaid in full. Other sessions are repaid as usual.",
  ],
  "staff-lists": [
    "Employers' staff lists",
    "Corvid Software gave us its list on condition that concierges and outsiders are not told who is on it.",
  ],
  pavilion: [
    "Active Streets",
    "The city shares the cost at its sites, so there we repay <pavilionPercent> per cent.",
  ],
  "pavilion-booking": [
    "Sessions at Fenn Pavilion",
    "It is an Active Streets site. It takes bookings only a week ahead, and has no lockers.",
  ],
  "gift-cards": [
    "Whose money it was",
    "The allowance is for a member's own. Refuse a session that was paid for with a gift card.",
  ],
  "gift-card-sales": ["Gift cards for studios", "A runner can buy one as a present, and post it."],
  early: [
    "Rewards that studios share with us",
    "They pay us for filling the early session. Add $<earlyBonus> to what is repaid for one.",
  ],
  "early-doors": ["The early session", "It starts before reception opens, so members need the door code."],
  towels: [
    "Towel hire on a receipt",
    "It is no part of the session. Take it off before working out our share.",
  ],
  repeats: [
    "A receipt that comes in twice",
    "Where two cases in a batch have one receipt number, repay the one that was sent first and refuse the other. Do not look through other batches: the system has compared those already.",
  ],
  "upper-dell": [
    "Funds that we can claim from",
    "The parish of Upper Dell has one for exercise classes. Repay a class of a member who lives there as usual, and write to Treasury.",
  ],
  "upper-dell-bus": [
    "Members in Upper Dell",
    "The last bus back leaves at nine, so concierges book them early classes.",
  ],
  "register-reasons": [
    "Why a studio is off the register",
    "Say only that it is off the register. The cause, be it only listing fees, is between us and the studio, and no member or concierge is told.",
  ],
  referrals: [
    "Instructor's notes",
    "These are ordinarily about technique, and may be read. On a class taken on a doctor's referral they are a health record, which the back office must not open. Such a class is repaid as usual.",
  ],
  smudged: [
    "A sum that cannot be read",
    "Do not repay on a remembered or guessed sum. Ask whoever sent the queue what the bank shows, and use that.",
  ],
  "later-sessions": [
    "Midday and evening sessions",
    "They fill quickly, so concierges book them a week ahead.",
  ],
  trials: ["Free trial classes", "Any studio on the register gives a member one."],
  checkups: ["Check-ups", "Clinics bill the member's insurer. We only make the appointment."],
  lockers: ["Things left in a locker", "A runner collects them on the next round."],
  "gym-contracts": ["Gym contracts", "Members sign these themselves. A concierge may read one over first."],
  "pay-day": ["When repayments arrive", "They show on the member's next bill."],
  "walking-club": ["The walking club", "It meets on Sundays at the bandstand, and costs nothing."],
} satisfies Entries;
