import { xmlText } from "./xml-text.ts";

export interface TestCase {
  group: string;
  name: string;
  fault?: { tag: "failure" | "error"; lines: string[] };
}

/** One suite of test cases as JUnit XML. */
export function junitXml(cases: readonly TestCase[], warnings: readonly string[]): string {
  const count = (tag: string): number => cases.filter(({ fault }) => fault?.tag === tag).length;
  const totals = `name="fenceline" tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals}>`,
    ...cases.map(({ group, name, fault }) => {
      const open = `    <testcase classname="${xmlText(group)}" name="${xmlText(name)}"`;
      if (!fault) return `${open}/>`;
      return `${open}>\n      <${fault.tag} message="${xmlText(fault.lines[0] ?? "")}">${xmlText(fault.lines.join("\n"))}</${fault.tag}>\n    </testcase>`;
    }),
    ...(warnings.length > 0 ? [`    <system-err>${xmlText(warnings.join("\n"))}</system-err>`] : []),
    "  </testsuite>",
    "</testsuites>",
    "",
  ].join("\n");
}
