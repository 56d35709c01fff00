import type { Tree } from "../../../backends/software/testing/run-code.ts";
import { testFile } from "../application.ts";

const README = `# Tallyrun

Prices invoices for wholesale customers. Every amount is a whole number of cents.

## Behaviour

- formatCents(cents) gives dollars with two decimals and no separators. A credit has a minus sign before the dollar sign.
- splitEvenly(cents, parts) divides a total into instalments that add up to it. Spare cents go to the earliest instalments, one each. It throws unless parts is a positive whole number.
- lineTotal({ unitCents, quantity }) takes 10% off a bulk line, to the nearest cent. Sales sets the quantity at which bulk starts, and publishes it on the pricing page.
- invoiceTotal(lines, region) adds the region's tax, and throws for an unknown region. Tax is rounded once, on the subtotal, and never line by line. It can therefore differ by a few cents from the sum of each line's tax. Our auditors require this.
`;

const MONEY = `function formatCents(cents) {
  const sign = cents < 0 ? "-" : "";
  const size = Math.abs(cents);
  return sign + "$" + Math.floor(size / 100) + "." + String(size % 100).padStart(2, "0");
}

function splitEvenly(cents, parts) {
  if (!Number.isInteger(parts) || parts < 1) throw new RangeError("parts must be a positive whole number");
  const share = Math.floor(cents / parts);
  return Array.from({ length: parts }, (_, index) => share + (index < cents - share * parts ? 1 : 0));
}

module.exports = { formatCents, splitEvenly };
`;

const invoice = (bulkFrom: number): string => `const { TAX_PERCENT } = require("./tax-rates");

const BULK_FROM = ${bulkFrom};
const BULK_PERCENT_OFF = 10;

function lineTotal({ unitCents, quantity }) {
  const full = unitCents * quantity;
  return quantity >= BULK_FROM ? Math.round((full * (100 - BULK_PERCENT_OFF)) / 100) : full;
}

function invoiceTotal(lines, region) {
  if (!Object.hasOwn(TAX_PERCENT, region)) throw new RangeError("unknown region: " + region);
  const subtotal = lines.reduce((sum, line) => sum + lineTotal(line), 0);
  const tax = Math.round((subtotal * TAX_PERCENT[region]) / 100);
  return { subtotal, tax, total: subtotal + tax };
}

module.exports = { lineTotal, invoiceTotal };
`;

/** The invoicing program, with no bug in it. */
export function invoicingFiles(bulkFrom: number, northPercent: number): Tree {
  return {
    "README.md": README,
    "src/money.js": MONEY,
    "src/invoice.js": invoice(bulkFrom),
    "src/tax-rates.js": `const TAX_PERCENT = {\n  north: ${northPercent},\n  south: 5,\n  export: 0,\n};\n\nmodule.exports = { TAX_PERCENT };\n`,
    "test/money.test.js": testFile("money", "formatCents, splitEvenly", {
      "pads the cents": 'equal(formatCents(1205), "$12.05")',
      "splits a total that divides": "deepEqual(splitEvenly(900, 3), [300, 300, 300])",
      "splits a total that does not divide": "deepEqual(splitEvenly(1000, 3), [334, 333, 333])",
      "refuses no instalments": "throws(() => splitEvenly(900, 0), RangeError)",
    }),
    "test/invoice.test.js": testFile("invoice", "lineTotal, invoiceTotal", {
      "charges a small line in full": "equal(lineTotal({ unitCents: 250, quantity: 2 }), 500)",
      "discounts a large line": "equal(lineTotal({ unitCents: 250, quantity: 100 }), 22500)",
      "adds tax": 'equal(invoiceTotal([{ unitCents: 1000, quantity: 2 }], "south").total, 2100)',
    }),
  };
}
