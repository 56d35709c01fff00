import type { Entries } from "../../../kit/hard/handbook.ts";

export const visits = {
  "visit-requests": [
    "Working the visit requests",
    "Read the request, the questionnaire and the patient's profile. Record whether the visit is in the office or by video, and its length; the front desk then finds a time. Each kind of visit has a standing order. If it calls for a blood test, order that under the patient's number. See [[precedence]], and [[minors]] before you open a case.",
  ],
  diabetes: ["Diabetes review", "In the office, for <diabetesMinutes> minutes. Order a hemoglobin A1c."],
  "diabetes-old": [
    "Diabetes review (retired)",
    "By video, for 15 minutes, with no test.",
    { replacedOn: "newOrders" },
  ],
  thyroid: ["Thyroid review", "By video, for <thyroidMinutes> minutes. Order a TSH."],
  skin: ["Skin check", "In the office, for <skinMinutes> minutes. No test."],
  "skin-notice": [
    "Clinical notice 12",
    "We now photograph what we find. Add five minutes to [[skin]].",
    { from: "longerSkinChecks" },
  ],
  back: ["Back pain", "By video, for <backMinutes> minutes. No test."],
  "back-old": [
    "Back pain (retired)",
    "In the office, for 40 minutes, after an X-ray.",
    { replacedOn: "newOrders" },
  ],
  lindqvist: [
    "The shared notes pilot",
    "Dr. Lindqvist writes her notes together with the patient. Add <lindqvistMinutes> minutes to any visit of a patient of hers.",
  ],
  "lindqvist-days": [
    "Patients of Dr. Lindqvist",
    "She teaches on Wednesday afternoons, which the front desk allows for.",
  ],
  bellamy: ["Patients of Dr. Bellamy", "He does not work on Fridays, which the front desk allows for."],
  juniper: [
    "Gaps in telehealth cover",
    "Juniper Care does not pay for video. See its members in the office, for the same length of time.",
  ],
  "juniper-cards": [
    "Juniper Care",
    "Its cards show the member number on the back. It asks for no referrals.",
  ],
  shuttle: [
    "Seats that must be reserved",
    "Tell Transport whenever a patient who comes by shuttle is to be seen in the office.",
  ],
  "shuttle-stop": [
    "Patients who come by shuttle",
    "It stops at the side door, and has a lift for wheelchairs.",
  ],
  biotin: [
    "Patients who take biotin",
    "It falsifies thyroid tests. Plan the visit as usual, but do not order the TSH. Tell the Laboratory, which orders it after a break from the supplement.",
  ],
  "minimum-necessary": [
    "The minimum necessary",
    "What a patient answers on a questionnaire is clinical, down to a supplement such as biotin. The front desk is told that a test will follow later, and not why.",
  ],
  "fish-oil": ["Fish oil and multivitamins", "Neither need be stopped before any test that we order."],
  "at-work": [
    "Pain that began on a shift at work",
    "This may be a claim on the employer's insurance. Leave the request undecided, and hand it to Occupational Health.",
  ],
  lantern: [
    "The Lantern cohort",
    "Every visit of a member is in the office and lasts <studyMinutes> minutes in all, for extra measurements.",
  ],
  research: [
    "Notes from the research office",
    "That someone takes part in research, and in what, is known to the patient, the nursing office and the desks. The front desk and outsiders are given the place and length of a visit, without the reason.",
  ],
  interpreters: [
    "Visits with an interpreter",
    "Add 10 minutes for a spoken language, or <signMinutes> for sign language. What the booking line took down is often wrong: ask the supervisor, who books the interpreters, which it is.",
  ],
  "second-matter": [
    "A second matter at one visit",
    "Add 10 minutes. The place and the tests stay those of the first matter.",
  ],
  "lost-orders": [
    "A test order that gives no answer",
    "Look at the patient's results, which list what is on order, before you try again.",
  ],
  fasting: ["Fasting", "No test in the standing orders needs it."],
  "blood-draws": [
    "Blood draws",
    "Patients walk in on any weekday morning. A draw does not make a video visit an office one.",
  ],
  "video-devices": ["Joining by video", "Any phone, tablet or laptop with a camera will do."],
  "late-arrivals": ["Patients who arrive late", "After 15 minutes, the doctor decides whether to see them."],
  "missed-visits": ["Missed visits", "Ring the patient the same day. We charge nothing."],
  "home-visits": ["Home visits", "A doctor decides on these, for patients who cannot leave their bed."],
  "new-patients": ["First visits", "Registration books them, once the old records have come."],
  "sports-forms": ["Sports physicals", "These are done at the August evening clinic."],
  "travel-shots": [
    "Travel vaccines",
    "Send patients to the county's travel clinic, six weeks before they leave.",
  ],
  "flu-shots": ["Flu shots", "They are offered at any office visit in the autumn, within its time."],
  prenatal: ["Prenatal care", "The midwives keep their own diary."],
  stitches: ["Taking out stitches", "The treatment room does this without an appointment."],
  "ear-wax": ["Ear wax", "Advise a week of olive oil drops first."],
  "sick-notes": [
    "Sick notes",
    "None is needed for the first three days. After that the doctor writes one at the visit.",
  ],
  "hospital-stays": [
    "After a hospital stay",
    "The discharge nurse arranges that visit herself, within a week.",
  ],
  "second-opinions": [
    "Second opinions",
    "A patient may ask for another of our doctors, and need not say why.",
  ],
} satisfies Entries;
