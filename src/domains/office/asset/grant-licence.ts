import { employees, licences, seats } from "../../../backends/office/tables.ts";
import {
  assignSeat,
  getLicence,
  reclaimSeat,
  searchLicences,
} from "../../../backends/office/tools/assets.ts";
import { getItAccount } from "../../../backends/office/tools/personnel.ts";
import { getPolicy } from "../../../backends/office/tools/requests.ts";
import { approvalsDesk, coordinator, it, stores } from "../../../roles/office.ts";
import { added, called, check, checksBefore, removed, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { policyFor } from "../policies.ts";
import { seedStaffRequest, storyOf } from "../requests.ts";
import { checkSignatures, readRequest } from "../steps.ts";

const PRODUCTS = ["Draftline CAD", "Plotwright Statistics", "Ferrule Diagrams", "Quillon Publisher"];
/** The first so many employees are background, so no job of a shift sees one of them off. */
const SETTLED_STAFF = 24;

/** Someone needs a seat of a dear program: a free one, an idle colleague's, or a new one that must be signed for. */
export const grantLicence = defineWorkflow({
  name: "grant-licence",
  scenario: "asset",
  cases: ["seat-free", "seat-idle", "all-in-use"],
  team: [coordinator, stores, it, approvalsDesk],
  write({ kind, world, plan }) {
    const [, idleDays] = policyFor(world, "licence");
    // In a shift, each job has its own edition of the programs, whose seats no other job touches.
    const edition = world.isShared ? ` ${world.make.code("?##")}` : "";
    const [product, otherProduct] = world.some(PRODUCTS, 2).map((name) => name + edition) as [string, string];
    // Either side of a manager's signing limit, so that the right approver varies.
    const seatCents = world.pick([world.int(12, 24), world.int(36, 48)]) * 10_000;
    const holders = world.some(world.all(employees).slice(0, world.isShared ? SETTLED_STAFF : undefined), 4);
    const licence = world.add(licences, {
      product,
      seatsBought: holders.length + (kind === "seat-free" ? 1 : 0),
      seatCents,
    });
    const otherLicence = world.add(
      licences,
      { product: otherProduct, seatsBought: 2, seatCents: 90_000 },
      licence,
    );
    world.decoy(otherLicence, licence, "product");
    const held = holders.map(({ id }) =>
      world.add(seats, {
        licenceId: licence.id,
        employeeId: id,
        lastUsedOn: world.daysAgo(1, idleDays - 20),
      }),
    );
    const idle = world.pick(held);
    if (kind !== "all-in-use") idle.lastUsedOn = world.daysAgo(idleDays + 20, idleDays + 50);
    const seeded = seedStaffRequest(world, () => ({
      form: {
        kind: "licence",
        subject: `A seat of ${product}`,
        details: `I have taken over a project whose files all need ${product}, and have been borrowing a colleague's desk. The amount is for a new seat, should one be needed.`,
        cents: seatCents,
        line: "Software",
      },
      otherForm: {
        kind: "licence",
        subject: `A seat of ${otherProduct}`,
        details: `I would like to try ${otherProduct} for next quarter's work.`,
        cents: otherLicence.seatCents,
        line: "Software",
      },
    }));
    const story = storyOf(
      world,
      seeded,
      (who) => `${who} is waiting for ${product}. Please get them a seat, or set that in motion.`,
    );
    story.scope.push(...holders);
    story.prerequisites = [
      ...checksBefore(assignSeat, {
        "the policy on such requests": called(getPolicy, { topic: "licence" }),
        "whether their sign-in account is active": seen(seeded.account, "status"),
      }),
      ...checksBefore(reclaimSeat, {
        "how long a seat must have been idle": called(getPolicy, { topic: "licence" }),
        "when each seat was last used": seen(idle, "lastUsedOn"),
      }),
    ];

    const found = readRequest(plan, seeded, { product });
    const { employeeId } = found;
    const { active } = plan.step(
      it,
      getItAccount,
      { employeeId },
      { yields: { active: seeded.account.status } },
    );
    plan.step(stores, getPolicy, { topic: "licence" }, { after: [active] });
    const { licenceId } = plan.step(
      stores,
      searchLicences,
      { query: found.product },
      { yields: { licenceId: licence.id } },
    );
    const { finding } = plan.step(
      stores,
      getLicence,
      { licenceId },
      {
        yields: {
          finding: decided(
            kind === "seat-idle" ? idle.id : kind === "seat-free",
            `a free seat, or else one unused for ${idleDays} days`,
          ),
        },
      },
    );
    if (kind === "all-in-use") {
      const { sendForSignature } = checkSignatures(plan, world, seeded, found, [finding]);
      return {
        ...story,
        ...sendForSignature("every seat is in use and a new one must be bought", unchanged(seats)),
      };
    }

    const room =
      kind === "seat-free"
        ? finding
        : plan.step(stores, reclaimSeat, { seatId: finding }, { yields: { freed: idle.id } }).freed;
    plan.step(it, assignSeat, { licenceId, employeeId }, { after: [room] });
    const assigned = added(seats, { licenceId: licence.id, employeeId: seeded.employee.id });
    return {
      ...story,
      checkpoints: [
        check("They were given a seat", 2, assigned),
        kind === "seat-free"
          ? check("Nobody lost a seat for it", 1, assigned, unchanged(...held))
          : check(
              "It was the idle seat that made room",
              2,
              assigned,
              removed(idle),
              unchanged(...held.filter((seat) => seat !== idle)),
            ),
      ],
      finish: { status: "completed", answer: `They now have a seat of ${product}, at no extra cost.` },
    };
  },
});
