import type { Entries } from "../../../kit/hard/handbook.ts";

export const leave = {
  requests: [
    "Deciding leave requests",
    "Read the request, its papers and the employee's profile. Grant the paid days that the handbook allows, up to the number asked for, and refuse a request for which it allows none. See also [[using]].",
  ],
  annual: [
    "Annual leave",
    "Annual leave is granted up to the balance in the profile, if it was asked for at least <noticeDays> days before it starts. With less notice it is refused.",
  ],
  "annual-old": [
    "Annual leave (earlier edition)",
    "Annual leave needs notice of twice its length. Up to five days may be borrowed from next year.",
    { replacedOn: "lastEdition" },
  ],
  carry: [
    "Carrying leave over",
    "Up to five unused days move into the next year. The balance in the profile already includes them.",
  ],
  buying: ["Buying extra leave", "Up to five days can be bought each November, through Payroll."],
  probation: [
    "The first six months",
    "During probation, no more than <probationDays> days of annual leave are granted at a time, whatever the balance.",
  ],
  bereavement: [
    "Bereavement",
    "On the death of a partner, child, parent, brother or sister, <griefDays> paid days are granted. For any other relative, one day is.",
  ],
  "family-bulletin": [
    "People bulletin 6: who counts as close",
    "From <familyChange>, a grandparent or anyone else who brought the employee up counts as a parent under [[bereavement]].",
    { from: "familyChange" },
  ],
  study: [
    "Study leave",
    "For a course that we have approved, <studyDays> paid days are granted for each exam. Resits get none.",
  ],
  "study-bulletin": [
    "People bulletin 8: savings this year",
    "For requests made from <savings>, the allowance in [[study]] is cut by one day for each sitting.",
    { from: "savings" },
  ],
  apprentices: [
    "Our agreement with the college",
    "It must move the assessments of an apprentice who is away. Tell the Learning desk of any leave of five days or more that is granted to one.",
  ],
  "apprentice-days": ["Apprentices", "Their college days are working time, and need no leave."],
  jury: [
    "Jury service",
    "Every day of jury service is paid. Ask for the summons, and nothing about the trial.",
  ],
  witness: [
    "Attending court",
    "A day in court as a witness or a party is paid once a year. See [[reasons]].",
  ],
  treatment: [
    "Planned medical treatment",
    "Paid days for planned treatment are granted as Occupational Health has certified them in the profile, without notice and apart from annual leave. See [[reasons]].",
  ],
  sickness: [
    "Short sickness",
    "Sickness is reported to the manager on the day, and is not asked for as leave. From the eighth day it needs a doctor's note.",
  ],
  safe: [
    "Safe leave",
    "Up to ten paid days a year are granted, without notice or papers, to someone who must move house or go to court because of violence at home. It shows on the rota as other paid leave.",
  ],
  carers: [
    "Caring for a dependant",
    "Up to <carerDays> paid days a year are granted to look after a dependant. The profile shows how many have been taken.",
  ],
  parental: [
    "New parents",
    "Leave for a birth or an adoption is arranged by the People desk, and is not decided in a queue.",
  ],
  antenatal: ["Appointments before a birth", "These are paid time, and need no leave. See [[reasons]]."],
  volunteering: [
    "Volunteering",
    "<volunteerDays> paid days a year are granted for work with a registered charity. The manager confirms how many have been used, as they are not kept in the profile.",
  ],
  politics: [
    "Campaigns and parties",
    "We take no side in elections. No paid time but annual leave is given to work for a candidate, a party or a ballot measure, even through a charity.",
  ],
  reservists: [
    "Reserve forces",
    "Ten paid days a year are granted for training. A call-up is handled by the People desk.",
  ],
  moving: ["Moving house", "One paid day is granted for a move, once in two years."],
  wedding: [
    "Weddings",
    "Three paid days are granted for the employee's own wedding. Guests use annual leave.",
  ],
  religious: [
    "Religious holidays",
    "A public holiday may be swapped for a holy day of the employee's faith. The manager is told only the dates.",
  ],
  unpaid: [
    "Unpaid leave",
    "Unpaid leave is agreed between the employee and the head of department. It is not decided in a queue.",
  ],
  sabbatical: [
    "Sabbaticals",
    "After ten years' service, the Board may grant up to three months, at half pay.",
  ],
  "part-time": [
    "Part-time staff",
    "Leave is counted only on the days that the person normally works. Their other weekdays are neither charged nor paid.",
  ],
  "plant-notice": [
    "Tamarack agreement: shift rosters",
    "Rosters at the plant are fixed well ahead. Staff based there must ask for annual leave <plantNotice> days before it starts.",
  ],
  "depot-overtime": [
    "Port Ellery agreement: time off for overtime",
    "Depot staff may take overtime as time off, hour for hour, by agreement with their supervisor.",
  ],
  signatories: [
    "Controls on payment tokens",
    "Before a bank signatory is away for five working days or more, Treasury must suspend their token. Tell Treasury when such leave is granted.",
  ],
  "signatory-list": [
    "Bank signatories",
    "The Board names them each January, and the bank holds their signatures.",
  ],
  "year-end": [
    "The year-end close",
    "Finance staff take no annual leave in the last week of December or the first of January.",
  ],
  withdrawn: [
    "Requests that are withdrawn",
    "A request that the employee takes back before it is decided is refused, so that no days are charged.",
  ],
  "ill-on-leave": [
    "Falling ill on leave",
    "With a doctor's note, the days are given back. The People desk corrects the balance.",
  ],
  holidays: [
    "Public holidays",
    "Offices close on the public holidays. Count one as a day of leave like any other: Payroll gives it back afterwards.",
  ],
  weather: [
    "Bad weather",
    "When a site closes, the day is paid. When it is open, work from home or take leave.",
  ],
  blood: ["Giving blood", "Up to two hours are paid time, and need no request."],
  insurers: [
    "Forms from insurers",
    "An insurer's form about an absence is answered by the caseworker, within [[outsiders]].",
  ],
} satisfies Entries;
