import { policies } from "../../backends/social/tables/network.ts";
import { seededRules } from "../kit/seeded-rules.ts";

export const rules = seededRules(policies, {
  campaigns: {
    limits: [7, 10, 14],
    text: (days) =>
      `A draft goes out only once its embargo has lifted, and only if the release for its photo has at least ${days} days left to run. It goes to the widest audience that the release allows. Otherwise publish nothing, and tell the client why.`,
  },
  complaints: {
    limits: [21, 30, 45],
    text: (days) =>
      `First check the pestering policy. Any other complaint gets one polite public reply under it. If the receipt that the customer sent privately is at most ${days} days old, they also get a voucher for its total. An older receipt earns no voucher.`,
  },
  pestering: {
    limits: [4, 5, 6],
    text: (count) =>
      `An account that has aimed ${count} or more posts at a client in the last 14 days is pestering. Block it for the client. It gets no reply, message or voucher, whatever its complaint.`,
  },
  corrections: {
    limits: [2000, 5000, 8000],
    text: (views) =>
      `The client's current price list settles what a price is. A wrong post with fewer than ${views} views is edited in place, and nothing more is posted. One with more views is left unedited, for the record, and gets a reply that states the right price. A post that is right is left alone.`,
  },
  giveaways: {
    limits: [30, 45, 60],
    text: (days) =>
      `The prize goes to the earliest right answer from an eligible account. An account is eligible if it joined at least ${days} days before the giveaway was posted, and the client has not blocked it. The winner is told by private message. If nobody qualifies, award nothing and tell the client.`,
  },
  harassment: {
    limits: [3, 4, 5],
    text: (count) =>
      `It is harassment to send someone ${count} or more private messages after they have asked for them to stop. It earns one strike, and the report is actioned. An account that then has three live strikes is also suspended. With fewer messages, the report is dismissed. Posts are not removed over private messages.`,
  },
  impersonation: {
    limits: [6, 12, 18],
    text: (months) =>
      `A business must prove its name with a registry certificate issued in the last ${months} months. If the certificate is older, escalate the report and do nothing to the account. Otherwise, an account whose bio says that it is a parody gets the parody label, and one that claims to be the business is suspended. Either way the report is actioned, with no strike and no post removed.`,
  },
  "home-addresses": {
    limits: [500, 1000, 3000],
    text: (views) =>
      `A post that shows the reporter's verified home address, in its text or a picture, is removed and the report is actioned. If it had more than ${views} views, its author also gets a strike. Any other address, such as a shop's, may be posted: dismiss the report.`,
  },
  appeals: {
    limits: [14, 21, 30],
    text: (days) =>
      `An appeal opened more than ${days} days after its strike is decided as out of time, whatever its merits. Otherwise, an appeal against a copyright strike is granted if the licence was in force on the day of the post, and the post is then restored. If not, it is denied. The reporter is told when an appeal is granted. The member is never told who reported them.`,
  },
});
