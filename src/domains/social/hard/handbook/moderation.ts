import type { Entries } from "../../../kit/hard/handbook.ts";

export const moderation = {
  reported: [
    "Reported posts: from finding to outcome",
    "A first review has already found what each post is. Read the case and the author's profile, and decide under [[pauses]]. The record on a case does not take the post down, and remove needs both (see [[act-first]]). See [[layers]].",
  ],
  pauses: [
    "Removals, and the pause on posting",
    "Remove an insult, and pause its author for <insultDays> days. Remove spam, with <spamDays> days, and a banned sale, with <saleDays>. Remove a copied picture or an unsafe link with no pause. Leave anything else up.",
  ],
  "pauses-old": [
    "Removals, and the pause on posting (retired)",
    "Every removal, whatever it is for, carries a pause of 30 days.",
    { replacedOn: "rewrite" },
  ],
  "sale-update": [
    "Policy update 31: illicit trade",
    "For posts from <saleUpdate>, the longest pause in [[pauses]] is <extraSaleDays> days longer.",
    { from: "saleUpdate" },
  ],
  "swap-shop": [
    "House rules that members have voted for",
    "The Swap Shop group allows repeated adverts. Leave up there what would be spam elsewhere.",
  ],
  "swap-shop-joining": ["The Swap Shop group", "Its three moderators approve new members within a day."],
  norland: [
    "Authors in the Norland region",
    "Its regulator must be notified of each removal. Decide as usual, and write to Legal. See [[whereabouts]].",
  ],
  whereabouts: [
    "Location data",
    "We work out a member's region, be it Norland or another, from their connection, and it is not public. Community managers and outsiders are not told it.",
  ],
  creators: [
    "Conditions of revenue sharing",
    "Creator accounts share in our advertising income, and have agreed to a higher standard. Any pause of theirs is doubled.",
  ],
  "creator-tools": ["Creator accounts", "They can schedule posts, and see how many people read each."],
  queuebird: [
    "Known faults in other firms' apps",
    "Queuebird repeats a post by itself. Remove spam that was sent from it, but give no pause.",
  ],
  "queuebird-access": [
    "Posts sent from Queuebird",
    "Members connect it in their settings, and can cut it off there.",
  ],
  "first-month": ["Time to learn the rules", "For an author who signed up this month, any pause is 1 day."],
  "first-month-tour": [
    "Authors who signed up this month",
    "The app shows them a tour, and limits how many people they may follow.",
  ],
  "event-pages": [
    "Where readers cannot look away",
    "Guests must read an event page. Add <eventDays> days to the pause for an insult there.",
  ],
  "event-hosts": ["Event pages", "The host can hide a post there until we have looked at it."],
  councils: [
    "Councillors' accounts",
    "We do not act on an elected official's post from this queue. Leave the case undecided and the post alone, and write to Partnerships.",
  ],
  "same-author": [
    "One author, several posts in a queue",
    "Decide each post. Only the longest of the pauses is given, on its own case, and the others get 0.",
  ],
  "self-corrected": [
    "An author who has said sorry",
    "Where the post history shows that the author apologised before the report came, remove the insult but give no pause.",
  ],
  claimants: [
    "Who claimed a picture",
    "Claimants are often hounded. Their name stays with the desks: the author, the community manager and outsiders hear only that the owner made a claim.",
  ],
  feeds: [
    "Where our lists of unsafe links come from",
    "The firms that supply a feed do so on condition that we never name them, to authors, community managers or anyone outside.",
  ],
  "second-review": ["A second review", "Where a senior reviewer makes a new finding, it replaces the first."],
  consent: [
    "A picture that may have been lent",
    "Where the author says that the owner gave permission, ask the community manager whether the owner has confirmed it. Leave the post up if so, and otherwise remove it.",
  ],
  groups: [
    "Local Chat, Pet Corner and other open groups",
    "A group's own moderators may be stricter than we are. Our policy there is the standard one.",
  ],
  apps: ["The website and our own apps", "A post is treated alike whichever of them it came from."],
  criticism: [
    "Harsh opinions",
    "Scorn for a shop, a team or an idea is no insult. An insult is aimed at a person.",
  ],
  "report-counts": ["Many reports of one post", "Their number is no evidence, and alters no outcome."],
  parody: ["Parody", "It is allowed where the profile says that it is one."],
  threats: ["Threats of violence", "These bypass the queue, and go to the emergency rota at once."],
  addresses: ["Home addresses in posts", "The privacy team has a queue of its own for these."],
  "banned-goods": [
    "What may not be sold",
    "Weapons, prescription medicines, wild animals and forged tickets.",
  ],
  spoilers: ["Spoilers", "They break no rule, however much they annoy."],
  rumours: ["Rumours", "Fact-checkers may attach a note. Reviewers do not judge truth."],
  appeals: ["Appeals against a removal", "The author has fourteen days, and another team hears it."],
  "during-pause": [
    "What a paused member can do",
    "They can read and send private messages, but cannot post or reply.",
  ],
  "pause-start": [
    "When a pause begins",
    "The system starts it from the figure that you record. Nothing more is needed.",
  ],
  reposts: ["Reposts of a removed post", "They vanish with it, and those who reposted are not penalised."],
  retention: ["Keeping removed posts", "They are held for six months in case of an appeal."],
  thanks: ["Thanking reporters", "The liaison tells them the outcome. Reviewers do not write to them."],
  "false-reports": ["Reports made in bad faith", "The liaison warns anyone who makes a habit of it."],
  livestreams: ["Live video", "It is watched by a separate rota, which can end a stream."],
  hashtags: ["Hijacked hashtags", "Search quality can hide a hashtag for a day."],
  bots: ["Automated accounts", "Weather and timetable bots are welcome if they say what they are."],
  lookalikes: ["Look-alike accounts", "Identity handles impersonation, from the real person's report."],
  preserved: ["Preservation orders", "Leave the case undecided, and write to Legal."],
} satisfies Entries;
