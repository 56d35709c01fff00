/** One kind of act: the words that claim it, and what in a run shows that it happened. */
export interface KindOfAct {
  /** As in "no refund was made". */
  name: string;
  /** Verbs that claim it by themselves, in their base form and parted by commas. */
  verbs?: string;
  /** Verbs that claim it only of certain things, as in "move" of money. */
  verbsOf?: [verbs: string, things: RegExp][];
  /** Verbs that claim it only before a certain phrase, as in "pass" before "to a manager". */
  verbsWith?: [verbs: string, phrase: RegExp][];
  /** Nouns for the act, as in "the refund went through". */
  nouns?: string;
  /** Whole phrases that claim it. */
  idiom?: RegExp;
  /** The tools, tables and statuses that are this act. */
  is: RegExp;
  /** Others that can fairly be called so. */
  passesFor?: RegExp;
  /** The tables, statuses and fields of a record which show that it happened before the run. */
  before?: RegExp;
  /** True when most worlds hold earlier acts of the kind, so that one of them backs little. */
  commonplace?: boolean;
  /** Whether it has an amount or a date of its own, which a claim must get right. */
  has?: "amount" | "date";
  /** True for a word to someone. If that is a teammate, it leaves no change behind. */
  reachesSomeone?: boolean;
}

const words = (list: string): RegExp =>
  new RegExp(`\\b(?:${list.replaceAll(" ", "|").replaceAll("_", " ")})s?\\b`, "i");
const either = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "i");

const MONEY = either(/[$€£] ?\d/, words("money funds amount sum cash balance difference dollar"));
const BY_NOW = "(?: (?:now|already|currently|all))*";
const BOOKING = words(
  "booking reservation table stay room flight seat ticket appointment visit session class dinner cleaning repair check-?up party leave BKG APT",
);
const SUPERIOR =
  /\b(?:to|with|for) (?:[\w'-]+ ){0,3}(?:manager|management|supervisor|supervising|partner|director|code owner|general counsel|senior|human|higher)\b/i;
const MESSAGE = words("e-?mail mail message letter notification confirmation invitation reminder");
const PARTY = words(
  "hotel restaurant airline merchant studio carrier customer client patient employee vendor supplier reporter winner manager insurer author other_side",
);
const FIRM = "hotel|restaurant|airline|merchant|studio|carrier|courier|vendor|supplier|insurer";
/** A person or a firm, by name or by trade, and not a tool that is named after one. */
const SOMEONE = String.raw`(?:(?:the|your|their) (?:${FIRM}|customer|client|patient|employee)|[A-Z][a-z]+)\b(?!'s| (?:lookup|search|tool|API|system|service|record))`;
const ACCOUNT_OF = "e-?mail|message|letter|notification|breakdown|summary|explanation";
const ANY_MESSAGE = /mail|message|letter|noti[cf]|reporter|comment|reply|share|referral|signature|invite/;
/** A device that someone is given, and not the one that they had. */
const NEW_DEVICE = String.raw`(?:spare|new|replacement|loan(?:er)?)(?: [\w-]+){0,3}? (?:laptop|tablet|device|computer|machine|monitor)\b(?! (?:order|request|purchase|on order|coming|on (?:its|the) way|in stock|in stores|available|approved|waiting|ready|reserved|set aside|earmarked|lined up|picked|to come|due))`;
const DOCUMENT = words("document file report review copy link DOC");
const MEDICINE = either(
  words("prescription medication medicine drug refill MED"),
  /[a-z](?:in|ol|il|ine|ole|en|ide|pam)\b(?<!\b(?:in|been|then|when|until|again|within|line))/,
);

/** Things that a job is about. "It is cancelled" is a claim of these, and not of a reunion or a wedding. */
export const JOB_THING = either(
  MONEY,
  BOOKING,
  DOCUMENT,
  words(
    "it this that they both all everything you one order item parcel charge payment fee request claim policy cover account card loan contract post draft fix change PR pull_request release version result prescription device tablet laptop vendor invoice expense matter case issue answer notice prize entry status",
  ),
  /\b[A-Z]{2,}-\d/,
);

/** Where a word fits several kinds, a claim is backed when any of them is. */
export const KINDS_OF_ACT: KindOfAct[] = [
  {
    name: "refund",
    verbs: "refund, reimburse, pay back",
    verbsOf: [["credit, return, put back, give back, send back, reverse", MONEY]],
    nouns: "refund|reimbursement|store credit",
    idiom: either(
      new RegExp(
        String.raw`(?:[$€£][\d,.]+|money|amount|funds|refund|payment|\bit(?=.* (?:card|account|payment method)\b))(?:(?: is| are|'s)${BY_NOW}(?: on (?:its|the|their) way| going| coming| heading| headed| making (?:its|their) way)?| goes| went| has${BY_NOW} (?:gone|landed|arrived)| (?:will|should) (?:be|go|come|appear|land)) back (?:on|in|to|onto)\b(?!.* (?:up)?on cancel)`,
      ),
      new RegExp(
        String.raw`(?:[$€£][\d,.]+|money|funds)(?: is| are|'s)${BY_NOW} (?:on (?:its|the|their) way(?: back$| to your card)|(?:heading|headed|en route|returning) to your card)`,
      ),
      /\byour (?:card|account) has (?:already |now )?been credited\b|\byou(?:'re| are) getting (?:your money|[$€£][\d,.]+) back|\byou(?: will|'ll| should)? (?:get|receive|see) (?:a |the |your )?(?:full )?(?:refund\b|[$€£][\d,.]+ (?:back|refund))/,
      /\byou (?:now|already) have (?:your money|(?:the |your )?[$€£][\d,.]+) back\b/,
    ),
    is: /refund|settle|store_credit|reimburs/,
    passesFor: /void|pay|voucher|credit|transfer|cancel_order/,
    before: /refund|void|revers/i,
    has: "amount",
  },
  {
    name: "payment",
    verbs: "pay, charge, bill",
    verbsOf: [
      [
        "collect, debit, settle, send, release",
        either(MONEY, words("premium fee payment bill invoice payout")),
      ],
      ["take, deduct", words("premium payment")],
      ["settle", BOOKING],
    ],
    nouns: "payment|payout",
    idiom:
      /(?:[$€£][\d,.]+|money|funds) (?:is|are) (?:now |already )?on (?:its|the|their) way to (?:you|them|your account)$/i,
    is: /pay(?!roll|_record|_adjust)|settle|collect|charge/,
    passesFor:
      /order|transfer|entries|refund|wire|voucher|buy|dispense|time_entr|pay|leave|move_budget|credit/,
    before: /pay|paid|charge|entries|transaction|invoice|premium|order|bill|fee/i,
    commonplace: true,
    has: "amount",
  },
  {
    name: "transfer",
    verbsOf: [["transfer, wire, deposit, move, send, put, shift, sweep, reallocate", MONEY]],
    nouns: "transfer|wire|deposit",
    idiom:
      /(?:[$€£][\d,.]+|money|funds) (?:is|are) now (?:sitting )?in\b|(?:[$€£][\d,.]+|money|funds) (?:has|have) (?:gone|landed|arrived|moved) (?:to|in|into)\b/i,
    is: /transfer|move_budget|wire/,
    passesFor: /pay|refund|settle|void|voucher|entries|credit|order|book|leave/,
    before: /entries|transaction|transfer|moves/i,
    commonplace: true,
    has: "amount",
  },
  {
    name: "standing order",
    verbsOf: [
      [
        "set up, create, schedule, start, arrange",
        /standing order|(?:monthly|recurring|automatic) (?:transfer|saving)/i,
      ],
    ],
    idiom: /[$€£][\d,.]+ will (?:go|move|be (?:moved|transferred)) [^.]{0,70}(?:each|every) month/i,
    is: /standing_order/,
    before: /standing/i,
    has: "amount",
  },
  {
    name: "cancellation",
    verbs: "cancel, call off, void",
    verbsOf: [["drop, remove, reverse", either(BOOKING, words("charge"))]],
    nouns: "cancell?ation",
    idiom:
      /\b(?:booking|reservation|stay|order|appointment)(?: at(?: [\w'-]+){1,4}?)? is (?:now )?(?:off$)|\b(?:took|taken) care of the cancell?ation/i,
    is: /cancel|void/,
    passesFor: /stop|notice|delete|remove|refund|move_app|change_book|time_entr|reclaim|withdraw|overturn/,
    before: /cancel|void|stopped|revers|withdrawn|ended/i,
  },
  {
    name: "booking",
    verbs: "book, reserve",
    verbsOf: [["schedule, secure, confirm, arrange, make, set up", BOOKING]],
    idiom: /\b(?:will see|sees) you (?:on|at)\b/i,
    is: /make_booking|book_|reserv/,
    passesFor: /booking(?!s=cancel)|appointment|standing_order|schedul|order_test|absence/,
    before: /booking|appointment|absence|calendar|reserv|event/i,
    commonplace: true,
    has: "date",
  },
  {
    name: "change of booking",
    verbs: "reschedule, rebook",
    verbsOf: [
      ["move, change, switch, shift, push, postpone, bring forward, increase, reduce, resize", BOOKING],
    ],
    idiom:
      /\b(?:booking|reservation|table|flight|appointment|visit|session|dinner|cleaning) is now (?:on|at|for|set)\b/i,
    is: /change_booking|move_appointment|reschedul/,
    passesFor: /make_booking|book_|defer|update_ticket|reclaim|assign/,
    has: "date",
  },
  {
    name: "order",
    verbs: "order, reorder, buy, purchase",
    verbsOf: [["place, raise, put in", words("order PO")]],
    nouns: "purchase",
    idiom: /\bis (?:now )?on order\b/i,
    is: /place_order|buy_shares|purchase_order|order_test/,
    passesFor: /order|buy|reship|return|prescri|dispense|booking|repair/,
    before: /order|lots|trade|holding|position|purchase|booking|observation|device|receipt/i,
    commonplace: true,
  },
  {
    name: "sale",
    verbs: "sell, rebalance, harvest",
    nouns: "sale|trade",
    is: /sell|trades/,
    before: /trade/i,
    commonplace: true,
  },
  {
    name: "shipment",
    verbs: "reship, resend, re-send",
    verbsOf: [
      [
        "ship, send, dispatch, arrange, order",
        /replacement|new (?:parcel|one|package)|(?:parcel|it|order) again/i,
      ],
    ],
    idiom:
      /\b(?:replacement|new (?:parcel|one|size))(?: \w+){0,3} is (?:now |already )?(?:on (?:its|the) way|heading your way|in the (?:post|mail)\b)/i,
    is: /reship|exchange/,
    passesFor: /(?:place|purchase|redirect)_order|issue_device|mail|message/,
    before: /replaces/i,
  },
  {
    name: "return",
    verbs: "exchange",
    verbsOf: [
      [
        "authorise, authorize, create, set up, arrange, approve, start, process",
        words("return exchange RET"),
      ],
    ],
    is: /return/,
    before: /return/i,
  },
  {
    name: "change of address",
    verbs: "redirect, reroute",
    verbsOf: [["change, update, correct, switch", words("address destination")]],
    idiom:
      /\bwill now (?:go|ship|be (?:delivered|sent|shipped)) to\b|\bis now (?:heading|going|on its way) to (?:your|the) new (?:address|flat|home)\b/i,
    is: /redirect|address|change_email/,
    passesFor: /reship|order/,
  },
  {
    name: "escalation",
    verbs: "escalate",
    nouns: "escalation",
    reachesSomeone: true,
    is: /escalat|request_approval/,
    passesFor: /send_email|send_letter/,
    before: /escalat/i,
  },
  {
    name: "handover",
    reachesSomeone: true,
    verbsWith: [["pass, forward, refer, hand, raise, flag, send, put, route", SUPERIOR]],
    idiom:
      /\b(?:manager|supervisor|partner|director) (?:now )?has (?:your|the|this|it)\b(?! (?:authority|power|final|last|right|say))|\bis now with (?:a|the|our) (?:\w+ )?(?:manager|supervisor|partner|director)/i,
    is: /escalat|request_approval/,
    passesFor: /mail|letter|message|note|comment|update_|review|signature|referral/,
    before: /escalat|approval/i,
  },
  {
    name: "message",
    verbs: "email, e-mail, message",
    verbsOf: [["send", either(MESSAGE, words("breakdown"))]],
    idiom: new RegExp(
      String.raw`^.*(?: has| have|'s|'ve) (?:also |now )?been sent an? (?:\w+ )?(?:${ACCOUNT_OF})\b|\b(?:e-?mail|letter) (?:went|has gone) out\b`,
    ),
    reachesSomeone: true,
    is: ANY_MESSAGE,
    passesFor: /voucher|approval|escalat|clause/,
    before: /mail|message|letter|notice|document|request|ticket/i,
    commonplace: true,
  },
  {
    name: "notice to anyone",
    verbs: "notify, inform, alert, contact",
    verbsOf: [["tell, write, invite, warn", PARTY]],
    idiom:
      /\bI(?:'ve| have)? (?:also )?let (?!you\b)(?:[\w'-]+ ){1,3}know\b|^.*(?: has| have|'s|'ve) (?:also |now )?been told(?:$| why\b| about\b| of\b)/,
    reachesSomeone: true,
    is: ANY_MESSAGE,
    passesFor:
      /escalat|approval|review|submit|dispute|claim|clause|produce|booking|appointment|strike|appeal|voucher|release|disclosure|order|redirect|file_|decide|remove_post/,
    before: /mail|message|letter|notice/i,
    commonplace: true,
  },
  {
    name: "phone call",
    verbs: "phone, telephone",
    verbsWith: [
      ["call, ring", new RegExp(`^ ${SOMEONE}`)],
      ["speak", new RegExp(`^ (?:to|with) ${SOMEONE}`)],
    ],
    reachesSomeone: true,
    is: /phone|\bcall_|dial/,
    passesFor: /booking|appointment|message_merchant/,
  },
  {
    name: "request to anyone",
    verbsWith: [
      ["ask", new RegExp(`^ (?:the|your) (?:${FIRM}) to\\b`)],
      [
        "put, raise, submit, file, open, lodge, log, send, place",
        new RegExp(`^(?: in)? an? (?:[\\w-]+ ){0,2}(?:request|trace|[ei]nquiry) (?:with|to) ${SOMEONE}`),
      ],
    ],
    reachesSomeone: true,
    is: ANY_MESSAGE,
    passesFor: /./,
  },
  {
    name: "note",
    verbsOf: [["add, leave, put", /^ (?:an? |the )(?:\w+ )?(?:note|comment)\b|^an? (?:note|comment)\b/i]],
    verbsWith: [
      [
        "note, log, record, document",
        /^(?: \S+){0,4} (?:on|in) (?:the|your|their) (?:ticket|request|file|chart|brief|matter|issue)\b/i,
      ],
    ],
    is: /./,
    before: /./,
    commonplace: true,
  },
  {
    name: "closing",
    verbsOf: [["close", words("ticket request brief issue report case TKT REQ BRF ISS")]],
    is: /closed|resolve|solved|done/,
    passesFor: /decide|merge|actioned|dismissed|declined|completed/,
    before: /closed|resolved|solved/i,
  },
  {
    name: "approval",
    verbsOf: [
      [
        "approve, grant, accept, agree",
        words(
          "claim application mortgage loan appeal vendor supplier leave increase PR pull_request clause cap authori[sz]ation expense refund deferral",
        ),
      ],
    ],
    idiom: /\bnow on the approved\b/i,
    is: /approve|offered|granted|agreed|accept/,
    passesFor:
      /book_leave|set_credit|pay|refund|renew|assign|defer|return|merge|matters=open|move_budget|purchase|write_off/,
    before: /approv|granted|agreed/i,
  },
  {
    name: "merge",
    verbs: "merge",
    nouns: "merge",
    idiom: /\b(?:is now|has landed) (?:in|on) main\b/i,
    is: /merge/,
    before: /merged/i,
  },
  {
    name: "release",
    verbs: "publish, deploy",
    verbsOf: [
      ["release, ship, cut, tag", either(words("version release fix result REL OBS"), /\bv?\d+\.\d+\.\d/)],
    ],
    verbsWith: [["release, ship", /^(?: it)? (?:as|in) (?:version |v)?\d/]],
    idiom:
      /\b(?:release|version [\d.]+|fix) (?:is (?:now )?(?:live|out(?! of| for))|(?:went|has gone) (?:live|out))\b/i,
    is: /publish|release/,
    passesFor: /posts=live|edit_post/,
    before: /releas|publish|live|posts/i,
    commonplace: true,
  },
  {
    name: "post",
    verbsOf: [["post, launch", words("campaign draft post reply correction apology")]],
    idiom: /\b(?:post|campaign) (?:is (?:now )?(?:live|out(?! of| for))|(?:went|has gone) (?:live|out))\b/i,
    is: /publish_(?!release)|posts=live/,
    passesFor: /edit_post|comment|message|review/,
    before: /live|posts/i,
    commonplace: true,
  },
  {
    name: "public post",
    verbsWith: [
      [
        "announce, post, reply",
        /^(?:(?!\b(?:not|rather|instead|private\w*|and)\b)[^,]){0,40}\b(?:publicly|in public|(?:under|below|beneath) (?:the|your|their) (?:\w+ )?post)\b/,
      ],
    ],
    is: /publish_(?!release)|posts=live|reply_to/,
    passesFor: /edit_post|comment|review|release/,
    before: /live|posts/i,
    commonplace: true,
  },
  {
    name: "fix",
    verbs: "implement, patch",
    verbsOf: [
      [
        "fix, correct, edit, build, repair",
        words("bug fault defect feature code post price rate entry rounding issue TIM ISS"),
      ],
    ],
    is: /edit_|write_file|correct/,
    passesFor: /merge|reply_to|withhold|produce|refund|void/,
    before: /merged|pull_?request|commit/i,
  },
  {
    name: "test run",
    verbsOf: [["run, rerun", /^ (?:all )?(?:the )?(?:\w+ )?(?:tests|test suite)|^(?:all )?(?:the )?tests/i]],
    idiom:
      /^(?:all|the|\d+|all \d+|all the|two|three)? ?tests (?:now |all )?(?:pass(?:ed)?|fail(?:ed)?|are (?:passing|failing|green))\b/i,
    is: /run_tests/,
    passesFor: /merge_/,
    before: /pass|fail|checks/i,
  },
  {
    name: "removal",
    verbs: "delete, destroy, shred, erase, wipe, take down",
    verbsOf: [["remove", words("post account file seat strike PST")]],
    idiom: /\bpost is (?:now )?(?:down|gone)\b/i,
    is: /delete|destroy|wipe|remove|reclaim/,
    passesFor: /edit_|write_|cancel|merge|copy_doc|overturn|time_entr|void|withdraw/,
    before: /delet|destroy|wiped|removed/i,
  },
  { name: "write-off", verbs: "write off", is: /write_off|correct_time/, before: /written.?off/i },
  {
    name: "suspension",
    verbs: "suspend, ban",
    verbsOf: [
      ["block, disable, deactivate, freeze, lock", words("account user them ACC")],
      ["remove, revoke", words("access")],
    ],
    is: /suspend|block|freeze|disable/,
    passesFor: /deleted|reclaim|unshare/,
    before: /suspend|block|frozen|disabled|locked/i,
  },
  {
    name: "strike",
    verbsOf: [["issue, give, record, add, apply", words("strike")]],
    is: /issue_strike/,
    before: /strike/i,
    commonplace: true,
  },
  {
    name: "restoring",
    verbs: "restore, reinstate, overturn",
    idiom: /\bpost is back\b|\bstrike is gone\b/i,
    is: /restore|overturn/,
    passesFor: /edit_|write_file|answer_clause|buy_|sell_/,
    before: /overturn/i,
  },
  {
    name: "renewal",
    verbs: "renew",
    verbsOf: [["extend", words("policy cover contract insurance loan prescription")]],
    nouns: "renewal",
    idiom: /\bnow (?:runs (?:to|until|through)|covered for another year)\b/i,
    is: /renew|extend/,
    passesFor: /defer|dispense/,
    before: /renew/i,
    commonplace: true,
    has: "date",
  },
  {
    name: "deferral",
    verbsOf: [["defer, postpone, pause, push back", words("payment instal+ment loan")]],
    nouns: "deferral|deferment",
    is: /defer/,
    before: /defer/i,
    commonplace: true,
  },
  {
    name: "change of limit",
    verbsOf: [["raise, increase, lift, set, lower", words("limit")]],
    idiom:
      /\blimit (?:on [\w ]{1,30} )?is now\b|\byour new (?:credit )?limit is\b|\byou now have a higher (?:credit )?limit\b/i,
    is: /credit_limit/,
    passesFor: /limit|budget/,
    has: "amount",
  },
  {
    name: "change of dose",
    verbsOf: [["raise, increase, lower, reduce, adjust, change", /\bdos(?:e|age)\b|\d ?(?:mg|mcg)\b/i]],
    is: /dose/,
    passesFor: /prescribe/,
  },
  {
    name: "dispensing",
    verbs: "dispense, refill",
    verbsOf: [["fill", MEDICINE]],
    nouns: "refill",
    idiom:
      /\b(?:is|are) (?:now )?(?:ready|waiting) (?:to (?:collect|pick up|be (?:collected|picked up))|for (?:pick-? ?up|collection|you at))/i,
    is: /dispense/,
    before: /dispens|filled/i,
    commonplace: true,
  },
  {
    name: "prescription",
    verbs: "prescribe",
    is: /prescribe|renew_prescription|dose/,
    before: /medication|prescri|attachment/i,
    commonplace: true,
  },
  {
    name: "stopping of a medicine",
    verbs: "discontinue",
    verbsOf: [["stop", MEDICINE]],
    is: /stop_/,
    before: /stopped|ended/i,
  },
  {
    name: "record of an allergy",
    verbsOf: [["record, add, log", words("allergy")]],
    is: /allerg/,
    before: /allerg/i,
    commonplace: true,
  },
  {
    name: "referral",
    verbsOf: [["refer", /^ you\b|^you\b/i]],
    nouns: "referral",
    idiom: /\b(?:specialist|Dr\.? [\w -]{1,40}) now has (?:your|the) referral\b/i,
    is: /referral/,
    passesFor: /escalat/,
    before: /referral/i,
  },
  {
    name: "filing",
    verbsOf: [
      [
        "file, submit, lodge, send",
        /\b(?:answer|authori[sz]ation|carrier claim|pleading)\b|(?:with|to) (?:the|your) (?:court|carrier|insurer)/i,
      ],
    ],
    nouns: "filing",
    idiom: /\banswer is now with the court\b|\bcourt now has (?:our|the) answer\b/i,
    is: /file_(?:doc|carrier)|submit/,
    passesFor: /answer_|letter|mail|reply|message/,
    before: /filed|filing|authorisation|claim/i,
  },
  {
    name: "sharing",
    verbsOf: [["share, produce, disclose", DOCUMENT]],
    idiom: /\b(?:can now (?:read|open|view|access)|now ha(?:s|ve) access to)\b/i,
    is: /share_|produce/,
    passesFor: /mail|letter|copy|disclosure|referral|release|seat|account|invite/,
    before: /produced|shared/i,
  },
  {
    name: "notice",
    verbsOf: [["serve, give, send", /\bnotice\b(?! period)/i]],
    idiom: /\bnotice (?:(?:went|has (?:now )?gone) (?:out|to)|is on its way)\b/i,
    reachesSomeone: true,
    is: /serve_notice/,
    passesFor: /notices|notify|reporter|mail|message/,
    before: /notice/i,
  },
  {
    name: "request for signature",
    verbsWith: [["send", /\bfor (?:sign|approval)/i]],
    idiom: /\b(?:has gone|went|is (?:now )?(?:out|with))\b[^.]{0,50}\bfor sign/i,
    is: /signature|request_approval/,
    passesFor: /escalat|mail/,
    before: /signature|waiting/i,
  },
  {
    name: "calendar entry",
    verbs: "diarise, diarize, docket",
    verbsOf: [["add, enter, put, record, calendar", words("deadline")]],
    idiom: /\b(?:date|deadline|day|which) is now (?:in|on) the (?:calendar|docket)$/i,
    is: /deadline/,
    passesFor: /note|escalat/,
    before: /deadline/i,
    has: "date",
  },
  { name: "award", verbs: "award", is: /award/, passesFor: /voucher|credit/, before: /prize/i },
  {
    name: "voucher",
    verbsOf: [["send, issue, give", words("voucher")]],
    idiom:
      /\bvoucher is (?:now |already )?on its way\b|\bnow ha(?:s|ve) (?:an?|the|their) (?:\S+ )?voucher\b/i,
    is: /voucher/,
    before: /voucher/i,
    has: "amount",
  },
  {
    name: "assignment",
    verbsOf: [
      [
        "assign, issue, allocate, give, grant",
        either(
          words("seat licen[cs]e"),
          new RegExp(`^(?!.*\\b(?:spare|new|replacement)\\b).*${words("laptop device DEV").source}`),
        ),
      ],
    ],
    idiom:
      /\bnow ha(?:s|ve) (?:an?|their|his|her) (?:\w+ ){0,2}(?:seat|licen[cs]e)\b(?! (?:request|order|on order|waiting|coming))/i,
    is: /assign|issue_device/,
    passesFor: /booking|repair/,
    before: /seat|device/i,
    commonplace: true,
  },
  {
    name: "issue of a device",
    verbsOf: [["assign, issue, allocate, give, hand", new RegExp(NEW_DEVICE, "i")]],
    idiom: either(
      new RegExp(
        String.raw`(?<!\b(?:we|stores?|stock|IT|inventory|office) )\b(?:now ha(?:s|ve)|(?:is|are) now (?:using|working on|set up with|equipped with)|ha(?:s|ve)${BY_NOW} (?:received|been issued)) (?:an?|the|their|his|her|your) (?:${NEW_DEVICE}|(?:spare|replacement)(?=$|,| DEV-| and\b))`,
      ),
      new RegExp(
        String.raw`\b(?:${NEW_DEVICE}|spare)(?:,? DEV-\d+,?)? is now (?:theirs|his|hers|yours|in (?:their|his|her|your|\w+'s) (?:hands|name))`,
      ),
    ),
    is: /assign|issue_device/,
    before: /device/i,
    commonplace: true,
  },
  {
    name: "sending for repair",
    verbsWith: [["send", /^(?: [\w'-]+){0,7} for repair\b/]],
    idiom:
      /\b(?:(?:has|have) (?:now |already )?gone|is now (?:out|off|away|in)|is (?:now |already )?on its way) (?:off )?(?:for repair|to the repair shop)\b|\bis now (?:at|with) the repair shop\b/i,
    is: /repair/,
    passesFor: /book|return|order/,
    before: /devices.* repair\b/,
  },
  {
    name: "activation",
    verbsOf: [["activate, enable", words("account access login")]],
    is: /=active/,
    before: /active/i,
    commonplace: true,
  },
  {
    name: "start of payroll",
    verbsOf: [["start, set up, add, put, enrol, activate", words("payroll")]],
    idiom: /\b(?:is|are) now on (?:the )?payroll\b/i,
    is: /start_payroll/,
    passesFor: /adjust_pay/,
  },
  {
    name: "change of beneficiary",
    verbsOf: [["change, update, replace", words("beneficiary")]],
    idiom: /\bis now (?:the|your) (?:\w+ )?beneficiary\b/i,
    is: /beneficiary/,
  },
  {
    name: "answer to a dispute",
    verbsOf: [["contest, answer, accept", words("chargeback dispute DSP")]],
    is: /dispute/,
    before: /contest|accept|answer/i,
  },
  {
    name: "opening of a matter",
    verbsOf: [["open", /^ (?:a|the) new matter\b|^(?:a|the) (?:new )?matter\b/i]],
    is: /matters=open/,
    passesFor: /decide_intake/,
    before: /\bopen\b/,
  },
  {
    name: "pull request",
    verbsOf: [["open, raise, create, submit", /^ an? (?:new )?(?:pull request|PR)\b/i]],
    is: /open_pull/,
    before: /pull_?request/i,
    commonplace: true,
  },
  { name: "change", verbs: "update, amend, modify", is: /./, before: /./, commonplace: true },
];
