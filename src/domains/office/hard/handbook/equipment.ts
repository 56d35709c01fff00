import type { Entries } from "../../../kit/hard/handbook.ts";

export const equipment = {
  equipment: [
    "Equipment accounts",
    "An account lists what one employee has lost, damaged, kept too long or wants to buy. Read each item and the employee's profile, and charge what the handbook sets. Where it sets nothing, waive the item. The record on a case deducts nothing (see [[act-first]]). See also [[using]].",
  ],
  losses: ["Lost equipment", "For a lost item, charge its book value, up to $<lossCap>."],
  "losses-old": [
    "Lost equipment (earlier edition)",
    "A first loss is free. After that, charge half the price of a new one.",
    { replacedOn: "lastEdition" },
  ],
  theft: [
    "Stolen equipment",
    "A theft that was reported to the police is waived. Without a report number, it counts as a loss: see [[losses]].",
  ],
  unattended: [
    "Equipment left in vehicles",
    "Our insurer does not cover anything left in a parked vehicle overnight. Whatever became of it, charge it as under [[losses]].",
  ],
  damage: [
    "Damaged equipment",
    "For accidental damage, charge a flat $<damageFee>, whatever the repair cost.",
  ],
  "damage-bulletin": [
    "Facilities bulletin 3: the new repair contract",
    "For accidents from <newDamageFee>, the sum in [[damage]] is $15 higher.",
    { from: "newDamageFee" },
  ],
  "customer-sites": [
    "Working on a customer's premises",
    "The service contract pays for whatever breaks while we are working at a customer's site. The employee pays nothing.",
  ],
  "buy-out": [
    "Buying your equipment",
    "An employee may buy an item that they have used, for <buyPercent> per cent of its book value.",
  ],
  "long-service": [
    "Thanks for long service",
    "Someone with <longService> or more years of service keeps their work phone for nothing when they leave.",
  ],
  keys: ["Keys and passes", "A lost key or door pass is charged at $<keyFee>."],
  "lab-keys": [
    "The calibration laboratory",
    "Its standards are audited, so Facilities must be told of anything that could let a stranger in, and changes the lock.",
  ],
  overdue: [
    "Overdue loans from the equipment pool",
    "Charge $<dailyFee> for each day late. The borrower says which day it went back, as the pool keeps no log.",
  ],
  "tip-offs": [
    "When a colleague reports misuse of equipment",
    "What a colleague saw changes no charge. It is not repeated to the employee, who could work out who spoke.",
  ],
  "data-devices": [
    "Devices that hold files",
    "Tell Information Security of any laptop, phone or drive that has gone missing, however that happened.",
  ],
  "device-logs": [
    "Device logs",
    "A file labelled Device log shows where an item was and who used it. A caseworker opens one only for an item that is reported stolen.",
  ],
  "incident-files": [
    "Incident reports",
    "A file labelled Incident report may be read by any caseworker, unless somebody was hurt. Then it is for Occupational Health alone.",
  ],
  "equipment-paying": ["Paying a charge", "Charges are taken from the next pay, or the final one."],
  "equipment-wear": ["Wear and tear", "Worn keys, tired batteries and scratches are never charged."],
  "equipment-wiping": [
    "Wiping a device that is sold",
    "Facilities wipes it before handing it over. No request is needed.",
  ],
  "deduction-caps": ["Caps on a deduction", "Record only the sum that went through, and tell Payroll."],
} satisfies Entries;
