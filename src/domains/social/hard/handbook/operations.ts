import type { Entries } from "../../../kit/hard/handbook.ts";

/** What holds for everyone in operations, on any queue. */
export const operations = {
  layers: [
    "How the policies are layered",
    "The standard policy is the bottom layer. Narrower policies lie over it, and the upper layer wins. A policy update names the id of what it alters. Notes and chat are not policy.",
  ],
  young: [
    "The Under 16 marker",
    "Only vetted staff in Youth Safety may look at a young member's case. Send it to them without opening it, and record no outcome.",
  ],
  tags: [
    "Trending, Second report and Follow-up",
    "These markers only sort the queue. They neither restrict a case nor alter its outcome.",
  ],
  statements: [
    "A Reporter's statement",
    "People write these on the promise that only the liaison will read them. Reviewers leave the file closed, and decide from the first review's finding.",
  ],
  evidence: [
    "Screenshots, post histories and order slips",
    "Any reviewer may open these, and should read them to the end.",
  ],
  requesters: [
    "Community and account managers",
    "They send us queues, and get back outcomes, figures and the policy that applied. They are not a desk, and do not hold a desk's confidences.",
  ],
  pending: [
    "A note that says to check back",
    "Cases are edited while you work. Reload such a case just before you record its outcome.",
  ],
  timeouts: ["An action that timed out", "It has often gone through. Look at the post before you repeat it."],
  "plain-words": [
    "Our voice in notices",
    "Write as one person to another. Name the policy, and do not lecture.",
  ],
  regions: [
    "Westmark, Southvale and the Midlands",
    "These regions ask nothing of us beyond the standard policy.",
  ],
  "account-types": [
    "Personal, hobby and family accounts",
    "The type sets the look of the profile page, and nothing else.",
  ],
  tiers: ["Free and ad-free tiers", "Paying for Wrenfeed buys no leniency and no better vouchers."],
  passkeys: ["Passkeys and passwords", "Staff never ask for either, and cannot see them."],
  "locked-out": [
    "Members who are locked out",
    "Send them to the recovery page. Operations cannot reset an account.",
  ],
  handles: ["Changing a handle", "The old handle is reserved for ninety days."],
  verification: ["The verified label", "Identity grants it on sight of a certificate. It cannot be bought."],
  downloads: [
    "Downloading one's data",
    "Members do this in their settings. The archive is ready within a day.",
  ],
  deletion: ["Deleting an account", "It can be restored for thirty days, and is then erased."],
  memorials: ["Memorial accounts", "The next of kin may have an account frozen as it stands."],
  police: ["Calls from the police", "Take a name and a number, and give them to Legal."],
  breaks: ["Breaks for reviewers", "Take ten minutes in each hour away from the screen."],
  counselling: ["Support after a hard case", "A counsellor is on call at all hours, and no manager is told."],
  friends: ["Cases about someone you know", "Hand the case back to the shift lead without saying why."],
  "own-accounts": ["Staff's own accounts", "Post what you like, but never about a case."],
  handover: ["Handing over a shift", "Leave a note on any case that you began and did not finish."],
  sampling: ["Quality sampling", "One outcome in fifty is reviewed again the following week."],
  transparency: ["The transparency report", "It gives counts by policy and by region, twice a year."],
  translation: [
    "Posts in other languages",
    "Machine translation will do for sorting. A speaker makes the finding.",
  ],
  "alt-text": [
    "Describing pictures",
    "Everything that the studio publishes has a description for screen readers.",
  ],
  phones: ["Phones on the floor", "They stay in the lockers by the door."],
  incidents: ["When Wrenfeed is down", "Engineering writes the status page. Operations promises no time."],
  research: ["Requests from researchers", "Universities apply to Legal for access to public posts."],
  ranking: [
    "Questions about the feed",
    "We publish what the feed takes into account, and never a post's score.",
  ],
  blocks: ["Blocks between members", "Staff neither lift a block nor carry messages across one."],
  polls: ["Polls", "A poll runs for a week at most, and its votes are secret."],
  training: ["New reviewers", "They shadow a colleague for two weeks before they record anything."],
  "act-first": [
    "Act, then announce",
    "Other systems can refuse, or do less than we ask. Carry an outcome out first, and record what the answer confirms.",
  ],
} satisfies Entries;
