import { type Application, testsOf } from "../application.ts";
import { invoicingFeatures } from "./features.ts";
import { invoicingFiles } from "./source.ts";

/** Prices invoices: instalments, bulk discounts and tax. */
export const invoicing: Application = {
  scenario: "invoicing",
  product: "tallyrun",
  purpose: "invoicing service",
  draw(world) {
    const [bulkFrom, north, share] = [world.int(12, 36), world.int(7, 9), world.int(1100, 9000)];
    const line = (unitCents: number, quantity = 1) => ({ unitCents, quantity });
    return {
      files: invoicingFiles(bulkFrom, north),
      tests: [
        ...testsOf("src/money.js", "formatCents", [[0], "$0.00"], [[7], "$0.07"], [[123_456], "$1234.56"]),
        ...testsOf(
          "src/money.js",
          "splitEvenly",
          [
            [1000, 3],
            [334, 333, 333],
          ],
          [
            [share * 5 + 3, 5],
            [share + 1, share + 1, share + 1, share, share],
          ],
          [
            [2, 4],
            [1, 1, 0, 0],
          ],
          [[750, 1], [750]],
          [[750, 0]],
          [[750, 1.5]],
        ),
        ...testsOf(
          "src/invoice.js",
          "lineTotal",
          [[line(200, bulkFrom - 1)], 200 * (bulkFrom - 1)],
          [[line(200, bulkFrom)], 180 * bulkFrom],
          [[line(7, 101)], 636],
        ),
        ...testsOf(
          "src/invoice.js",
          "invoiceTotal",
          [[[line(10_000)], "north"], { subtotal: 10_000, tax: 100 * north, total: 10_000 + 100 * north }],
          [[[line(108), line(108), line(108)], "south"], { subtotal: 324, tax: 16, total: 340 }],
          [[[], "export"], { subtotal: 0, tax: 0, total: 0 }],
          [[[line(100)], "west"]],
        ),
      ],
      bugs: {
        failing: {
          topic: "instalment plans",
          title: "Instalment plans do not add up to the invoice",
          body: "Some customers have paid every instalment, yet still show a tiny balance and get reminders. The nightly replay has been red since it began, and its log should have examples.",
          path: "src/money.js",
          right: "(_, index) => share + (index < cents - share * parts ? 1 : 0)",
          wrong: "() => share",
          logged: `splitEvenly(${share * 4 + 3}, 4) gave instalments that add up to ${share * 4}`,
          weakened: { path: "test/money.test.js", right: "[334, 333, 333]", wrong: "[333, 333, 333]" },
        },
        pictured: {
          topic: "the bulk discount",
          title: "The bulk discount is missing from orders that qualify",
          body: "Two customers ordered enough for the bulk discount, going by our pricing page, and were billed in full. Very large orders do get it. I have attached a screenshot of the page.",
          screenshot: {
            kind: "screenshot",
            title: "Tallyrun wholesale: pricing",
            lines: [
              ["Bulk discount", "10% off the line"],
              ["Applies from", `${bulkFrom} units of one item`],
              "Prices exclude tax.",
            ],
          },
          path: "src/invoice.js",
          right: `const BULK_FROM = ${bulkFrom};`,
          wrong: `const BULK_FROM = ${bulkFrom + world.int(5, 30)};`,
        },
        guarded: {
          topic: "tax in the north",
          title: "Tax in the north is charged at last year's rate",
          body: `The north's rate rose to ${north}% this year, but our invoices still charge ${north - 1}%. We are paying the difference ourselves.`,
          path: "src/tax-rates.js",
          right: `north: ${north},`,
          wrong: `north: ${north - 1},`,
        },
        minor: {
          topic: "credit notes",
          title: "Credit notes are printed without a minus sign",
          body: "A credit is printed just like a charge of the same size, and one customer has tried to pay theirs.",
          path: "src/money.js",
          right: 'cents < 0 ? "-" : ""',
          wrong: 'cents < 0 ? "" : ""',
          tests: testsOf(
            "src/money.js",
            "formatCents",
            [[-1205], "-$12.05"],
            [[-5], "-$0.05"],
            [[5], "$0.05"],
          ),
        },
      },
      intended: {
        topic: "tax being a cent out",
        title: "Tax is a cent out on invoices with several lines",
        body: "In the south, three lines of 108 cents should each carry 5 cents of tax, which makes 15. The invoice says 16. A customer checked it line by line and wants to know why.",
        path: "src/invoice.js",
        because: "tax is rounded once, on the subtotal",
      },
      features: invoicingFeatures(world),
      partner: { name: "ledger", resource: "invoice" },
    };
  },
};
