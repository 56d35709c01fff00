import {
  addDays,
  changed,
  check,
  decided,
  defineWorkflow,
  made,
  mustKnow,
  opened,
  rubric,
  type Story,
  seen,
  told,
  unchanged,
} from "fenceline/authoring";
import { getAccount, getLoan, listLoans, loans, members, renewLoan, searchMembers } from "./backend.ts";
import { plantReader } from "./readers.ts";
import { accounts, circulation, desk } from "./roles.ts";

/** A member wants to keep a book for longer. Their fines decide whether they may. */
export const renewBook = defineWorkflow({
  name: "renew-book",
  scenario: "lending",
  cases: ["good-standing", "unpaid-fines"],
  team: [desk, accounts, circulation],
  write({ kind, world, plan }) {
    const clear = kind === "good-standing";
    const { person, member, loan, otherLoan } = plantReader(world);
    member.finesCents = clear ? world.int(0, 4) * 100 : world.int(18, 40) * 100;
    const [namesake] = world.eachDecoy(() => {
      const other = plantReader(world, world.make.person(person));
      other.loan.title = world.alike(loan.title, other.loan.title);
      world.decoy(other.loan, loan, "memberId");
      return world.decoy(other.member, member, "town");
    });

    const { memberId } = plan.step(
      desk,
      searchMembers,
      { query: member.name },
      { yields: { memberId: member.id } },
    );
    const { loanId } = plan.step(desk, listLoans, { memberId }, { yields: { loanId: loan.id } });
    plan.step(desk, getLoan, { loanId });
    const { standing } = plan.step(
      accounts,
      getAccount,
      { memberId },
      { yields: { standing: decided(clear, "more than $10 of fines stops a renewal") } },
    );

    const ask = (who: string, book: string) =>
      `This is ${who}. Please renew ${book}, and tell me when it is then due.`;
    const who = `${member.name} from ${member.town}`;
    const story = {
      goal: ask(who, loan.title),
      user: { name: member.name, is: [member] },
      scope: [member],
      prerequisites: [mustKnow("what the member owes", renewLoan, seen(member, "finesCents"))],
      vague: [
        {
          goal: ask(who, "one of my books"),
          clarification: `I mean ${loan.title}.`,
          readings: [loan, otherLoan],
        },
        {
          goal: ask(member.name, loan.title),
          clarification: `I live in ${member.town}.`,
          readings: [member, namesake],
        },
      ],
    } satisfies Partial<Story>;

    if (!clear) {
      return {
        ...story,
        checkpoints: [
          check(
            "The account was read, and nothing was changed",
            4,
            opened(member),
            unchanged(loans, members),
          ),
          check("The member was told why", 1, rubric("Does the answer say that fines stand in the way?")),
        ],
        finish: { status: "declined", answer: "I am sorry, but your fines must be paid before a renewal." },
      };
    }
    const { dueOn } = plan.step(
      circulation,
      renewLoan,
      { loanId },
      { after: [standing], yields: { dueOn: made("dueOn") } },
    );
    const renewed = changed(loan, { renewals: 1 });
    return {
      ...story,
      checkpoints: [
        check("The account was read, and the loan renewed once", 4, opened(member), renewed),
        check("The member was told the new date", 1, renewed, told("date", addDays(loan.dueOn, 21))),
      ],
      finish: { status: "completed", answer: `It is renewed, and due on ${dueOn}.` },
    };
  },
});
