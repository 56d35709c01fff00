import { backend } from "../../../src/backends/office/backend.ts";
import { completeRow } from "../../../src/backends/table.ts";
import { callerOf } from "../../support/backend.ts";

const person = (id, managerId, signingLimitCents = 0, status = "active") => ({
  id,
  name: id,
  title: "",
  department: "Sales",
  email: `${id.toLowerCase()}@tessaly.example.com`,
  managerId,
  signingLimitCents,
  status,
  startsOn: "2020-01-06",
});
const firm = (id, status) => ({
  id,
  name: id,
  city: "",
  email: `${id.toLowerCase()}@example.org`,
  status,
  director: "",
  ndaUntil: "2027-01-01",
  notes: "",
});
const line = (id, more = {}) => ({
  id,
  department: "Sales",
  line: id,
  allocatedCents: 100_000,
  spentCents: 20_000,
  ...more,
});
const device = (id, status, holderId) => ({
  id,
  model: "Tablet",
  status,
  holderId,
  boughtOn: "2025-01-06",
  costCents: 90_000,
  bookValueCents: 61_234,
});
const each = (prefix, row) =>
  [2, 3, 5, 6].map((n) => ({ id: `${prefix}-${n}`, employeeId: `EMP-${n}`, ...row(n) }));

/**
 * A small company with one open request, REQ-1, for $500. EMP-3 raised it. Above them are EMP-2, who may sign for
 * $1,000, and EMP-1. EMP-4 manages nobody, EMP-5 is an incoming hire with no bank account, and EMP-6 has left.
 */
export function company(request = {}, signers = ["EMP-2"]) {
  const rows = {
    employees: [
      person("EMP-1", null, 9_000_000),
      person("EMP-2", "EMP-1", 100_000),
      person("EMP-3", "EMP-2", 100_000),
      person("EMP-4", "EMP-1", 9_000_000),
      person("EMP-5", "EMP-2", 0, "incoming"),
      person("EMP-6", "EMP-2", 0, "left"),
    ],
    personnel_files: each("PER", () => ({ review: "Steady work", leaveDaysLeft: 4, notes: "" })),
    pay_records: each("SAL", (n) => ({ salaryCents: 7_123_456, onPayroll: n !== 5 })),
    it_accounts: each("ACC", () => ({ status: "suspended", recoveryKey: "AB12CD34EF56GH78" })),
    vendors: [firm("VEN-1", "approved"), firm("VEN-2", "applicant")],
    bank_accounts: [
      { id: "BNK-1", employeeId: "EMP-3", number: "900001-00000001" },
      { id: "BNK-2", vendorId: "VEN-1", number: "900002-00000002" },
    ],
    budgets: [
      line("BUD-1"),
      line("BUD-2"),
      line("BUD-3", { ringFenced: true }),
      line("BUD-4", { department: "Marketing" }),
    ],
    devices: [device("DEV-1", "in-use", "EMP-3"), device("DEV-2", "spare", null)],
    licences: [{ id: "LIC-1", product: "Draftline", seatsBought: 1, seatCents: 50_000 }],
    seats: [{ id: "SEAT-1", licenceId: "LIC-1", employeeId: "EMP-2", lastUsedOn: "2026-01-05" }],
    contracts: ["VEN-1", "VEN-2"].map((vendorId, at) => ({
      id: `CON-${at + 1}`,
      vendorId,
      service: "Freight",
      annualCents: 40_000,
      endsOn: "2026-03-31",
    })),
    documents: [{ id: "DOC-1", title: "Review", body: "First\nSecond\nThird", readers: [] }],
    requests: [
      {
        id: "REQ-1",
        employeeId: "EMP-3",
        kind: "expense",
        raisedOn: "2026-03-01",
        subject: "",
        details: "",
        cents: 50_000,
        budgetId: "BUD-1",
        status: "open",
        ...request,
      },
    ],
    approvals: signers.map((approverId, at) => ({
      id: `APR-${at + 1}`,
      requestId: "REQ-1",
      approverId,
      status: "approved",
      comment: "",
    })),
  };
  const world = Object.fromEntries(
    Object.entries(rows).map(([name, all]) => [
      name,
      all.map((row) => completeRow(backend.tables.get(name), row)),
    ]),
  );
  return callerOf(backend, { world, now: "2026-03-02T10:00:00Z" });
}
