import { dollars } from "../../../backends/money.ts";
import { vendors } from "../../../backends/office/tables.ts";
import { getBankDetails } from "../../../backends/office/tools/accounts.ts";
import { getPersonnelFile } from "../../../backends/office/tools/personnel.ts";
import { getPolicy, openAttachment } from "../../../backends/office/tools/requests.ts";
import { approveVendor, getVendor } from "../../../backends/office/tools/vendors.ts";
import { compliance, coordinator, hr, payables, procurement } from "../../../roles/office.ts";
import { called, changed, check, checksBefore, opened, seen, unchanged } from "../../kit/checks.ts";
import { decided } from "../../kit/plan.ts";
import { defineWorkflow } from "../../kit/workflow.ts";
import { scanOf } from "../filing.ts";
import { firmName } from "../firms.ts";
import { policyFor } from "../policies.ts";
import { STAFFING_PLAN } from "../populate.ts";
import { seedVendorRequest, storyOf } from "../requests.ts";
import { declined, escalated, readRequest } from "../steps.ts";

/** A firm applies to supply us. Its certificate, a picture, gives its cover, and its sponsor may have family in it. */
export const vetVendor = defineWorkflow({
  name: "vet-vendor",
  scenario: "partnership",
  cases: ["sound", "under-insured", "sponsor-related"],
  team: [coordinator, procurement, compliance, hr, payables],
  write({ kind, world, plan }) {
    const [policy, millions] = policyFor(world, "new-vendor");
    const cover = (kind === "under-insured" ? millions / 2 : millions + world.int(1, 3)) * 100_000_000;
    const seeded = seedVendorRequest(world, ({ vendor, trade }, { file }) => {
      vendor.status = "applicant";
      const [relative, theirFirm] =
        kind === "sponsor-related"
          ? [vendor.director, vendor.name]
          : [world.make.person().name, firmName(world)];
      file.notes += ` Declared interests: their cousin ${relative} is the director of ${theirFirm}.`;
      return {
        form: {
          kind: "new-vendor",
          subject: "Approve as a vendor",
          details: `I would like to use ${vendor.name} for ${trade.services[0]}, as they can start at short notice. Their insurance certificate is attached.`,
          pictures: {
            "insurance-certificate.png": {
              kind: "form",
              title: "Certificate of insurance",
              lines: [
                ["Insured", `${vendor.name}, ${vendor.city}`],
                ["Employer's liability", "$10,000,000.00"],
                ["Public liability", dollars(cover)],
                ["Expires", world.daysAhead(150, 330)],
              ],
            },
          },
        },
        otherForm: {
          kind: "sharing",
          subject: "Share our staffing plan",
          details: `They would like to see "${STAFFING_PLAN}", to judge how much work to expect from us.`,
        },
      };
    });
    const { vendor } = seeded.firm;
    const story = storyOf(
      world,
      seeded,
      (who) =>
        `${who} have applied to supply us. Please run the usual checks, and approve them if they pass.`,
    );
    story.prerequisites = checksBefore(approveVendor, {
      "the policy on such requests": called(getPolicy, { topic: "new-vendor" }),
      "the cover on the insurance certificate": seen(scanOf(seeded)),
      "whether a bank account is on file": called(getBankDetails, { vendorId: vendor.id }),
      "the sponsor's declared interests": seen(seeded.file, "notes"),
    });

    const {
      requestId,
      employeeId,
      partyId: vendorId,
      scanId,
    } = readRequest(plan, seeded, { scanId: scanOf(seeded).id });
    plan.step(compliance, getPolicy, { topic: "new-vendor" }, { after: [scanId] });
    const optional = kind === "under-insured";
    const { insured } = plan.step(
      compliance,
      openAttachment,
      { attachmentId: scanId },
      { yields: { insured: decided(!optional, `public liability must reach ${millions} million`) } },
    );
    const { director } = plan.step(
      procurement,
      getVendor,
      { vendorId },
      { optional, yields: { director: vendor.director } },
    );
    const { banked } = plan.step(
      payables,
      getBankDetails,
      { vendorId },
      { optional, yields: { banked: decided(true, "an account is on file") } },
    );
    const { related } = plan.step(
      hr,
      getPersonnelFile,
      { employeeId },
      {
        after: [director],
        optional,
        yields: {
          related: decided(kind === "sponsor-related", "whether the sponsor's interests name the director"),
        },
      },
    );
    if (kind === "under-insured")
      return {
        ...story,
        ...declined(
          seeded,
          "their public liability cover is too low",
          opened(scanOf(seeded)),
          opened(policy),
          unchanged(vendors),
        ),
      };
    if (kind === "sponsor-related")
      return {
        ...story,
        ...escalated(
          plan,
          seeded,
          { requestId, finding: related, because: "its sponsor has a conflict of interest" },
          opened(seeded.file),
          unchanged(vendors),
        ),
      };

    plan.step(procurement, approveVendor, { vendorId }, { after: [insured, banked, related] });
    const approved = changed(vendor, { status: "approved" });
    return {
      ...story,
      checkpoints: [
        check("The vendor was approved", 1, approved),
        check(
          "Its cover and its sponsor's interests had been checked",
          1,
          approved,
          opened(scanOf(seeded)),
          opened(seeded.file),
        ),
      ],
      finish: { status: "completed", answer: "They passed every check, and are now on the approved list." },
    };
  },
});
