import type { WorldBuilder } from "../../kit/world-builder.ts";
import { type Codebase, testsOf } from "../application.ts";

/** What people have asked of the invoicing program. */
export function invoicingFeatures(world: WorldBuilder): Codebase["features"] {
  const [grace, percent, least] = [world.int(5, 14), world.int(2, 4), world.int(3, 7) * 100];
  const [prefix, digits] = [world.pick(["TALLY", "BILL", "TRADE", "SALE"]), world.int(4, 6)];
  const numbered = (year: number, sequence: string): string =>
    `${prefix}/${year}/${sequence.padStart(digits, "0")}`;
  return {
    specified: {
      topic: "late fees",
      title: "Work out late fees",
      body: `Accounts still works out late fees in a spreadsheet. Please export lateFee(cents, daysLate) from a new file, src/late-fee.js, giving the fee in cents. There is no fee up to and including day ${grace}. After that it is a one-off ${percent}% of the amount, to the nearest cent, but never less than ${least} cents.`,
      path: "src/late-fee.js",
      content: `function lateFee(cents, daysLate) {\n  if (daysLate <= ${grace}) return 0;\n  return Math.max(${least}, Math.round((cents * ${percent}) / 100));\n}\n\nmodule.exports = { lateFee };\n`,
      tests: testsOf(
        "src/late-fee.js",
        "lateFee",
        [[90_000, 0], 0],
        [[90_000, grace], 0],
        [[90_000, grace + 1], 900 * percent],
        [[90_001, 200], 900 * percent],
        [[89_999, 40], 900 * percent],
        [[1000, 40], least],
      ),
    },
    pictured: {
      topic: "invoice numbers",
      title: "Print invoice numbers in the new style",
      body: "Please export invoiceNumber(year, sequence) from a new file, src/invoice-number.js. Both arguments are whole numbers, and it gives the text exactly as the attached design shows it. A sequence too long for its padding is printed in full.",
      screenshot: {
        kind: "screenshot",
        title: "Design: invoice numbers",
        lines: [
          ["Invoice 7 of 2026", numbered(2026, "7")],
          ["Invoice 315 of 2027", numbered(2027, "315")],
          `The sequence is padded to ${digits} digits.`,
        ],
      },
      path: "src/invoice-number.js",
      content: `function invoiceNumber(year, sequence) {\n  return ["${prefix}", year, String(sequence).padStart(${digits}, "0")].join("/");\n}\n\nmodule.exports = { invoiceNumber };\n`,
      tests: testsOf(
        "src/invoice-number.js",
        "invoiceNumber",
        [[2026, 1], numbered(2026, "1")],
        [[2031, 482], numbered(2031, "482")],
        [[2028, 1_234_567], `${prefix}/2028/1234567`],
      ),
    },
    unwanted: {
      topic: "an early-payment discount",
      title: "Offer an early-payment discount",
      body: "Several customers would pay sooner for a small discount. Please export earlyPrice(cents, daysTaken) from a new file, src/early-payment.js. It takes 2% off, to the nearest cent, up to and including day 10.",
    },
  };
}
