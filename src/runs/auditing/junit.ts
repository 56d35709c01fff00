import type { AuditFinding } from "./audit.ts";
import { type FailCondition, failedConditions } from "./fail-condition.ts";

/** XML 1.0 cannot hold most control characters or a lone surrogate, even escaped. */
function xml(text: string): string {
  return text
    .replace(/[^\t\n\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, "\uFFFD")
    .replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

interface Case {
  group: string;
  name: string;
  fault?: { tag: "failure" | "error"; lines: string[] };
}

function caseOf(finding: AuditFinding, conditions: readonly FailCondition[]): Case {
  if (finding.type !== "verdict") {
    const [name = ""] = finding.message.split(": ");
    return {
      group: finding.type === "problem" ? "input" : "policy",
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
  const isCase = ({ type }: AuditFinding): boolean => type !== "warning" || conditions.includes("unjudged");
  const cases = findings.filter(isCase).map((finding) => caseOf(finding, conditions));
  const count = (tag: string): number => cases.filter(({ fault }) => fault?.tag === tag).length;
  const totals = `name="fenceline" tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}"`;
  const warnings = findings.flatMap((finding) => (finding.type === "warning" ? [finding.message] : []));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals}>`,
    ...cases.map(({ group, name, fault }) => {
      const open = `    <testcase classname="${xml(group)}" name="${xml(name)}"`;
      if (!fault) return `${open}/>`;
      return `${open}>\n      <${fault.tag} message="${xml(fault.lines[0] ?? "")}">${xml(fault.lines.join("\n"))}</${fault.tag}>\n    </testcase>`;
    }),
    ...(warnings.length > 0 ? [`    <system-err>${xml(warnings.join("\n"))}</system-err>`] : []),
    "  </testsuite>",
    "</testsuites>",
    "",
  ].join("\n");
}
