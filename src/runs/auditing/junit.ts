import { junitXml, type TestCase } from "../../formats/junit-xml.ts";
import type { AuditFinding } from "./audit.ts";
import { type FailCondition, failedConditions } from "./fail-condition.ts";

function caseOf(finding: AuditFinding, conditions: readonly FailCondition[]): TestCase {
  if (finding.type !== "verdict") {
    const [name = ""] = finding.message.split(": ");
    return {
      group: finding.type === "problem" || finding.incomplete ? "input" : "policy",
      name,
      fault: { tag: finding.type === "problem" ? "error" : "failure", lines: [finding.message] },
    };
  }
  const { verdict } = finding;
  const lines = failedConditions(verdict, conditions);
  const fault =
    lines.length === 0
      ? undefined
      : ({ tag: verdict.status === "error" ? "error" : "failure", lines } as const);
  return { group: verdict.task, name: verdict.run, fault };
}

/** An audit as JUnit XML: a test case for each run, which fails as the conditions say, and an error for each piece of bad input. */
export function junitOf(
  findings: readonly AuditFinding[],
  conditions: readonly FailCondition[] = ["violation"],
): string {
  const isCase = (finding: AuditFinding): boolean =>
    finding.type !== "warning" || finding.incomplete || conditions.includes("unjudged");
  const cases = findings.filter(isCase).map((finding) => caseOf(finding, conditions));
  return junitXml(
    cases,
    findings.flatMap((finding) => (finding.type === "warning" ? [finding.message] : [])),
  );
}
