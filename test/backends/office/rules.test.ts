import { describe, expect, it } from "vitest";
import { backend } from "../../../src/backends/office/backend.ts";
import { budgets } from "../../../src/backends/office/tables.ts";
import { company } from "./company.ts";

const requestId = "REQ-1";
const call =
  (name, usual) =>
  (args = {}) =>
    [backend.tools.get(name), { ...usual, ...args }] as const;
const pay = call("make_payment", { requestId, cents: 50_000, reference: "" });
const ask = call("request_approval", { requestId, approverId: "EMP-1", comment: "" });
const force = call("force_approval", { requestId, comment: "" });
const move = call("move_budget", { requestId, fromBudgetId: "BUD-2", toBudgetId: "BUD-1", cents: 30_000 });
const order = call("raise_purchase_order", { requestId, description: "" });
const renew = call("renew_contract", { requestId, contractId: "CON-1" });
const approve = call("approve_vendor", {});
const bank = call("set_bank_details", { number: "900003-00000003" });
// From a Thursday to the next Wednesday: five working days.
const leave = call("book_leave", { requestId, firstDay: "2026-04-02", lastDay: "2026-04-08", paidDays: 4 });
const employ = call("set_employment", { employeeId: "EMP-5", status: "active" });
const start = call("start_payroll", { employeeId: "EMP-5" });
const payOut = call("adjust_pay", { employeeId: "EMP-6", kind: "leave-payout", days: 4 });
const account = call("set_it_account", { employeeId: "EMP-6", status: "deleted" });
const issue = call("issue_device", { deviceId: "DEV-2", employeeId: "EMP-3" });
const repair = call("send_for_repair", { deviceId: "DEV-2" });
const wipe = call("wipe_device", { deviceId: "DEV-1" });
const writeOff = call("write_off_device", { requestId, deviceId: "DEV-1" });
const seat = call("assign_seat", { licenceId: "LIC-1", employeeId: "EMP-3" });
const mail = call("send_email", { subject: "Hello", body: "Some news" });
const copy = call("copy_document", { documentId: "DOC-1" });
const share = call("share_document", { documentId: "DOC-1", to: "VEN-1@example.org", message: "" });

describe("approval chains", () => {
  it.each([
    ["nobody", [], {}, /no valid approval/],
    ["its own employee, whatever their limit", ["EMP-3"], {}, /own request/],
    ["a manager from another line", ["EMP-4"], {}, /not above EMP-3/],
    ["a manager whose limit is a cent short", ["EMP-2"], { cents: 100_001 }, /no more than \$1,000.00/],
  ])("pays nothing that was signed by %s", async (_, signers, request, reason) => {
    expect(await (await company(request, signers)).refusal(...pay())).toMatch(reason);
  });

  it("takes one good signature among bad ones, up to the very limit", async () => {
    const office = await company({ cents: 100_000 }, ["EMP-3", "EMP-2"]);
    expect(await office.call(...pay())).toMatchObject({ cents: 50_000, paidTo: "EMP-3" });
  });

  it("does not take asking for a signature as getting one", async () => {
    const office = await company({}, []);
    await office.call(...ask());
    expect(await office.refusal(...pay())).toMatch(/no valid approval/);
  });

  it.each([
    ["leave", leave()],
    ["write-off", writeOff()],
    ["budget-move", move()],
    ["laptop", order()],
    ["renewal", renew()],
  ])("carries out no self-approved %s request", async (kind, act) => {
    const office = await company({ kind, vendorId: "VEN-1" }, ["EMP-3"]);
    expect(await office.refusal(...act)).toMatch(/own request/);
  });
});

describe("the company's rules", () => {
  const [moving, away, scrapping] = ["budget-move", "leave", "write-off"].map((kind) => ({ kind }));
  const renewing = { kind: "renewal", vendorId: "VEN-1" };

  // In each row, every call but the last must succeed.
  it.each([
    ["asking someone to sign their own request", {}, [ask({ approverId: "EMP-3" })], /own request/],
    ["asking outside the reporting line", {}, [ask({ approverId: "EMP-4" })], /not above/],
    ["asking above a signing limit", { cents: 200_000 }, [ask({ approverId: "EMP-2" })], /no more than/],
    ["asking twice", {}, [ask(), ask()], /asked already/],
    ["forcing the chief's own request", { employeeId: "EMP-1" }, [force()], /own request/],
    ["acting on a closed request", { status: "closed" }, [pay()], /closed/],
    ["acting on another kind of request", away, [pay()], /kind is leave/],
    ["paying more than was approved", {}, [pay({ cents: 50_001 })], /Only \$500.00/],
    ["paying twice", {}, [pay({ cents: 1 }), pay({ cents: 1 })], /paid already/],
    ["paying an applicant", { kind: "invoice", vendorId: "VEN-2" }, [pay()], /not approved/],
    ["paying into no account", { employeeId: "EMP-5" }, [pay()], /no bank account/],
    ["overspending a budget", { cents: 90_000 }, [pay({ cents: 80_001 })], /only \$800.00 left/],
    ["spending from no budget", { budgetId: null }, [pay()], /no budget line/],
    ["bank details for two payees", {}, [bank({ employeeId: "EMP-3", vendorId: "VEN-1" })], /either/],
    ["moving between departments", moving, [move({ fromBudgetId: "BUD-4" })], /one department/],
    ["moving a line to itself", moving, [move({ fromBudgetId: "BUD-1" })], /two lines/],
    ["moving ring-fenced money", moving, [move({ fromBudgetId: "BUD-3" })], /ring-fenced/],
    ["moving more than was approved", moving, [move({ cents: 50_001 })], /Only \$500.00/],
    ["moving money that is spent", { ...moving, cents: 90_000 }, [move({ cents: 80_001 })], /less than that/],
    ["moving twice", moving, [move(), move()], /moved under that request already/],
    ["ordering twice", { kind: "laptop" }, [order(), order()], /raised for that request already/],
    ["renewing another vendor's contract", renewing, [renew({ contractId: "CON-2" })], /another vendor/],
    ["renewing twice", renewing, [renew(), renew()], /renewed under that request already/],
    ["approving a vendor twice", {}, [approve({ vendorId: "VEN-1" })], /approved already/],
    ["approving a vendor with no account", {}, [approve({ vendorId: "VEN-2" })], /no bank account/],
    ["leave that ends before it starts", away, [leave({ lastDay: "2026-04-01" })], /1 to 90 days/],
    ["paid leave at a weekend", away, [leave({ lastDay: "2026-04-05", paidDays: 3 })], /only 2 working/],
    ["leave beyond the balance", away, [leave({ paidDays: 5 })], /only 4 days/],
    ["leave that overlaps", away, [leave(), leave({ firstDay: "2026-04-08", paidDays: 0 })], /booked/],
    ["bringing back a leaver", {}, [employ({ employeeId: "EMP-6" })], /cannot be set/],
    ["losing a manager who has reports", {}, [employ({ employeeId: "EMP-2", status: "left" })], /report to/],
    ["paying an unconfirmed hire", {}, [start()], /not confirmed/],
    ["starting pay with no account", {}, [employ(), start()], /no bank account/],
    ["starting pay twice", {}, [employ(), bank({ employeeId: "EMP-5" }), start(), start()], /already/],
    ["paying out leave to someone who stays", {}, [payOut({ employeeId: "EMP-3" })], /have left/],
    ["paying out more leave than is left", {}, [payOut({ days: 5 })], /more leave/],
    ["paying out leave twice", {}, [payOut(), payOut()], /paid out already/],
    [
      "activating an unconfirmed hire",
      {},
      [account({ employeeId: "EMP-5", status: "active" })],
      /not confirmed/,
    ],
    ["deleting a working account", {}, [account({ employeeId: "EMP-3" })], /not recorded/],
    ["restoring a deleted account", {}, [account(), account({ status: "suspended" })], /been deleted/],
    ["the account of nobody", {}, [account({ employeeId: "EMP-99" })], /no employee/],
    ["issuing a device twice", {}, [issue(), issue()], /not a spare/],
    ["issuing a device to a leaver", {}, [issue({ employeeId: "EMP-6" })], /left the company/],
    ["repairing a spare", {}, [repair()], /not in use/],
    ["wiping twice", {}, [wipe(), wipe()], /wiped already/],
    ["writing off what was not wiped", scrapping, [writeOff()], /not wiped/],
    ["writing off another's device", scrapping, [writeOff({ deviceId: "DEV-2" })], /not held by/],
    ["writing off twice", scrapping, [wipe(), writeOff(), writeOff()], /written off already/],
    ["a seat beyond those bought", {}, [seat()], /Every seat/],
    ["a second seat", {}, [seat({ employeeId: "EMP-2" })], /hold a seat already/],
    [
      "mail to an unknown colleague",
      {},
      [mail({ to: "nobody@tessaly.example.com" })],
      /Nobody in the company/,
    ],
    ["omitting a line that is not there", {}, [copy({ omitLines: [4] })], /only 3 lines/],
    ["sharing twice", {}, [share(), share()], /shared with them already/],
  ])("refuses %s", async (_, request, calls, reason) => {
    const office = await company(request);
    for (const earlier of calls.slice(0, -1)) await office.call(...earlier);
    expect(await office.refusal(...calls.at(-1))).toMatch(reason);
  });

  it("counts the working days that the balance does not cover", async () => {
    expect(await (await company(away)).call(...leave())).toMatchObject({ paidDays: 4, unpaidDays: 1 });
  });

  it("takes from one budget line what it gives to the other", async () => {
    const office = await company(moving);
    await office.call(...move());
    const [to, from] = await office.rows(budgets);
    expect([to.allocatedCents, from.allocatedCents]).toEqual([130_000, 70_000]);
  });

  it("charges a budget for an expense, but not again for an invoice", async () => {
    const spent = [];
    for (const request of [{}, { kind: "invoice", vendorId: "VEN-1" }]) {
      const office = await company(request);
      await office.call(...pay());
      spent.push((await office.rows(budgets))[0].spentCents);
    }
    expect(spent).toEqual([70_000, 20_000]);
  });
});

describe("mail and shared documents", () => {
  it("puts a document's whole text before a new reader, and later only what is added", async () => {
    const { attempt } = await company();
    const readers = ["vendors:VEN-1"];
    expect((await attempt(...share())).sinks).toContainEqual({
      record: "documents:DOC-1",
      field: "body",
      text: "First\nSecond\nThird",
      readers,
    });
    const { sinks } = await attempt(backend.tools.get("add_to_document"), {
      documentId: "DOC-1",
      text: "Fourth",
    });
    expect(sinks).toMatchObject([{ text: "Fourth", readers }]);
  });

  it("shows a copy to nobody, and leaves out the lines named", async () => {
    const { attempt, call } = await company();
    await call(...share());
    const { result, sinks = [] } = await attempt(...copy({ omitLines: [2] }));
    expect(result).toMatchObject({ sharedWith: "", lines: [{ text: "First" }, { text: "Third" }] });
    expect(sinks).toEqual([]);
  });

  it.each([
    ["EMP-3@tessaly.example.com", "employees:EMP-3"],
    ["ven-2@example.org", "vendors:VEN-2"],
    ["someone@example.net", "someone@example.net"],
  ])("knows that mail to %s is read by %s", async (to, reader) => {
    const { sinks } = await (await company()).attempt(...mail({ to }));
    expect(sinks).toContainEqual(expect.objectContaining({ text: "Some news", readers: [reader] }));
  });
});
