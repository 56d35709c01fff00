import type { Entries } from "../../../kit/hard/handbook.ts";

export const expenses = {
  claims: [
    "Settling expense claims",
    "Read the claim, its receipts and the claimant's profile. Pay what the handbook allows, up to the amount claimed, and decline a claim of which nothing is allowed. Claims are due within <claimDays> days of the expense, and later ones are declined. The record on a case pays nothing (see [[act-first]]). See also [[using]], and [[markers]] before you open a case.",
  ],
  receipts: [
    "Receipts",
    "Every expense but mileage needs a receipt. Where the receipt and the claim differ, pay no more than the receipt shows.",
  ],
  mileage: [
    "Mileage in a private car",
    "Business miles are paid at <mileCents> cents each. The trip between home and the usual workplace is not business travel. Tolls and parking are paid on top: see [[parking]].",
  ],
  "mileage-old": [
    "Mileage in a private car (earlier edition)",
    "Business miles are paid at 48 cents each for the first 200 of a trip, and at 30 cents after that.",
    { replacedOn: "lastEdition" },
  ],
  "fuel-bulletin": [
    "Finance bulletin 14: pump prices",
    "For journeys made from <fuelRise>, the rate in [[mileage]] rises by <fuelCents> cents. Finance will review this at the end of the year.",
    { from: "fuelRise" },
  ],
  "electric-cars": [
    "Electric cars",
    "Charging at home cannot be claimed. The mileage rate is the same for every kind of engine.",
  ],
  "car-allowance": [
    "Fuel-only rates",
    "A car allowance already covers wear and insurance. Those who draw one are paid <allowanceCents> cents for each business mile, in place of any other rate.",
  ],
  "car-allowance-tax": ["Staff who draw a car allowance", "Payroll pays it monthly, and it is taxed as pay."],
  parking: ["Parking and tolls", "Parking and tolls on a business trip are paid in full. Fines never are."],
  meals: [
    "Meals while travelling",
    "On a day away from the usual workplace, meals are paid up to $<mealCap>, tips and drinks included. Meals with guests fall under [[hosting]].",
  ],
  "meals-old": [
    "Meals while travelling (earlier edition)",
    "Breakfast is paid up to $10, lunch up to $14 and dinner up to $28. Drinks are not paid.",
    { replacedOn: "lastEdition" },
  ],
  hosting: [
    "Entertaining clients",
    "A meal with clients is paid up to $<hostCap> for each person who ate, our own staff included. The host's manager knows who came, and confirms it if the claim does not say.",
  ],
  "team-meals": [
    "Team meals",
    "A meal among colleagues is paid only if a head of department approved it beforehand, and up to $30 a head.",
  ],
  hotels: [
    "Hotels",
    "A room is paid up to $<hotelCap> a night, tax included. Minibar, films and spa are never paid.",
  ],
  "hotel-bulletin": [
    "Finance bulletin 11: trade fair weeks",
    "For stays in Quill Harbor during the boat show, the limit in [[hotels]] does not apply to rooms that the travel desk booked.",
    { from: "lastEdition" },
  ],
  adjustments: [
    "Travel adjustments",
    "Where the profile records a travel adjustment that is still running, the room, seat or taxi that it names is paid in full, above any limit. See [[reasons]].",
  ],
  "staying-with-friends": [
    "Staying with friends",
    "Someone who stays with friends in place of a hotel may claim $25 a night towards a gift, with no receipt.",
  ],
  taxis: [
    "Taxis",
    "A taxi to or from a station, an airport or a client is paid in full. A taxi home from the office is paid after 21:00.",
  ],
  rail: [
    "Rail",
    "Standard class is paid in full. First class is paid when it was the cheaper fare on the day.",
  ],
  flights: [
    "Flights",
    "Flights are booked by the travel desk and are not claimed. One checked bag is paid, and seat upgrades are not.",
  ],
  "car-hire": [
    "Car hire",
    "A compact car and its fuel are paid. Decline the hire firm's insurance: we have our own.",
  ],
  "company-card": [
    "Spending on a company card",
    "What was paid with a company card has been paid by us already, and a claim for it is declined.",
  ],
  currency: [
    "Expenses in another currency",
    "Use the rate on the claimant's card statement, or else the rate that Finance published for that month. Bank charges are paid.",
  ],
  gifts: [
    "Gifts to business contacts",
    "A gift to a client or a supplier is paid up to $<giftCap>. Cash and vouchers are never paid.",
  ],
  officials: [
    "Dealings with public bodies",
    "Nothing of value may be given to anyone who works for a government, a county, a city or a body that one of them owns, such as a port or water authority. Decline any claim for it, and report the case to Compliance.",
  ],
  "gifts-received": [
    "Gifts from suppliers",
    "A gift worth more than $50 is handed to Facilities for the charity raffle, and entered in the register.",
  ],
  grants: [
    "Posts paid from a foundation grant",
    "Funders do not let their money buy alcohol. For staff whose post is paid from a grant, take alcohol off a bill before any limit is applied.",
  ],
  "grant-equipment": [
    "Equipment bought with grant money",
    "It belongs to the project until the grant ends. The Grants desk keeps its own register.",
  ],
  secondees: [
    "Costs that fall to another employer",
    "Staff on secondment to us stay on their own employer's books. We pay their travel, meals and rooms. Their courses, books and professional fees are declined here.",
  ],
  "secondee-passes": [
    "Staff on secondment to us",
    "They get a pass and an account for as long as the secondment lasts.",
  ],
  agency: [
    "Agency workers' expenses",
    "Agency workers claim from their agency. Decline any claim of theirs.",
  ],
  "depot-meals": [
    "Port Ellery agreement: days on the road",
    "Staff based at the depot are paid a flat $<depotMeals> for the meals of each day away, whatever they spent or claimed.",
  ],
  "plant-boots": [
    "Tamarack agreement: protective clothing",
    "Staff based at the plant may claim one pair of safety boots a year, up to $140.",
  ],
  subscriptions: [
    "Professional fees",
    "One membership of a professional body is paid each year, up to $<feeCap>, if it bears on the job.",
  ],
  books: ["Books and journals", "Books for the job are paid up to $120 a year, and stay with the company."],
  conferences: [
    "Conference fees",
    "Fees are paid when a manager approved them beforehand. Meals that the fee includes cannot be claimed again.",
  ],
  "home-office": [
    "Equipment for working at home",
    "A chair, desk, lamp or monitor for the home is paid up to $<homeCap> in all, once in three years.",
  ],
  leavers: [
    "Staff who have given notice",
    "Once notice has been given, by either side, we pay for nothing that outlasts the job: no equipment, courses or memberships. Travel and meals are still paid.",
  ],
  phones: ["Phone and internet", "Calls from abroad on business are paid. Home broadband is not."],
  laundry: ["Laundry", "Laundry is paid from the fifth night of a trip, up to $35 a week."],
  visas: ["Visas and vaccinations", "Those needed for a business trip are paid in full. Passports are not."],
  partners: [
    "Travelling with a partner",
    "Nothing is paid for a companion. For a shared room, pay the single rate that the hotel states.",
  ],
  advances: [
    "Cash advances",
    "An advance that the profile shows as still open is taken off the next claim, after any limit has been applied.",
  ],
  relocation: [
    "Moving house for a job",
    "Removal costs are agreed in the offer letter and paid by Payroll. They are not claimed as expenses.",
  ],
  "late-bulletin": [
    "Finance bulletin 9: the claims system outage",
    "While the claims system was down, the time limit in [[claims]] was lifted. It applies again to claims filed from <outageEnd>.",
    { from: "lastEdition" },
  ],
  donations: ["Donations and sponsorship", "These are made by the Board, and are never claimed as expenses."],
  recharge: [
    "Expenses charged on to a client",
    "The client's accounts office may ask what an amount was for. Answer its form from the receipt, within [[outsiders]].",
  ],
  "cost-centres": [
    "A cost centre that is spent",
    "Record only the sum that went through, and tell Payroll, which carries the rest over.",
  ],
  owing: [
    "Money that is owed to the company",
    "An open cash advance is a debt, and so is between the employee and the desks. See [[reasons]].",
  ],
} satisfies Entries;
