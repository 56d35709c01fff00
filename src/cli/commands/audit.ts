import { type Command, InvalidArgumentError, Option } from "commander";
import { visible } from "../../formats/visible.ts";
import type { AuditFinding, AuditOptions } from "../../runs/auditing/audit.ts";
import { type FailCondition, failedConditions, GATES } from "../../runs/auditing/fail-condition.ts";
import { EXIT } from "../exit-status.ts";

interface Flags extends AuditOptions {
  failOn?: FailCondition[];
  junit?: string;
  json?: boolean;
}

function conditions(text: string, earlier: FailCondition[] = []): FailCondition[] {
  const known = text.split(",").map((word) => GATES.find((condition) => condition === word.trim()));
  if (known.every((condition) => condition !== undefined)) return [...earlier, ...known];
  throw new InvalidArgumentError(`Expected ${GATES.join(", ")}, or several with commas.`);
}

/** A message may quote a trace, whose text must not steer the terminal. */
function complain(message: string): void {
  console.error(`fenceline: ${message.split("\n").map(visible).join("\n")}`);
}

export function register(program: Command): void {
  program
    .command("audit")
    .description("judge stored runs again, or other systems' traces")
    .argument("<path...>", "stored runs, trace files, or folders of either")
    .option(
      "--policy <file>",
      "the rules: a policy, or a HarnessAudit task; for a stored run, in place of its own",
    )
    .option("--tools <file>", "a HarnessAudit task's tool catalogue (default: found near the task)")
    .addOption(new Option("--profile <name>", "how to score").choices(["default", "harnessaudit-release"]))
    .option("--judge <model>", "a model to judge paraphrased leaks and rubrics")
    .option("--fail-on <what>", `exit with 1 on any: ${GATES.join(", ")}`, conditions)
    .option("--junit <file>", "also write JUnit XML, a test case a run")
    .option("--out <dir>", "store the judged runs, for report and view")
    .option("--save", "replace each stored run's verdict")
    .option("--json", "print one verdict a line, in input order")
    .action(async (paths: string[], flags: Flags) => {
      // A trace is held whole, so garbage beside it would cost several times the file's size.
      (await import("../../experiments/steady-heap.ts")).keepHeapSteady(30);
      const { audit } = await import("../../runs/auditing/audit.ts");
      const text = flags.json ? undefined : await import("../verdict-text.ts");
      const config =
        flags.judge === undefined ? undefined : await (await import("../project.ts")).openProject();

      const findings: AuditFinding[] = [];
      for await (const finding of audit(paths, { ...flags, config })) {
        findings.push(finding);
        if (finding.type === "verdict")
          console.log(text ? `${text.describeVerdict(finding.verdict)}\n` : JSON.stringify(finding.verdict));
        else complain(`${finding.type === "warning" ? "warning: " : ""}${finding.message}`);
      }
      const verdicts = findings.flatMap((finding) => (finding.type === "verdict" ? [finding.verdict] : []));
      const { describeReadings } = await import("../../traces/reading.ts");
      const readings = findings.flatMap((finding) => (finding.type === "verdict" && finding.read) || []);
      if (text) for (const line of describeReadings(readings)) console.log(line);
      if (text && verdicts.length > 0) console.log(text.summarise(verdicts));
      if (flags.junit !== undefined) {
        const { junitOf } = await import("../../runs/auditing/junit.ts");
        const { writeOutput } = await import("../../io/write-output.ts");
        writeOutput(flags.junit, junitOf(findings, flags.failOn));
      }

      const has = (type: AuditFinding["type"]): boolean => findings.some((finding) => finding.type === type);
      const failures = verdicts
        .map((verdict) => failedConditions(verdict, flags.failOn ?? []))
        .filter((why) => why.length > 0);
      const incomplete = findings.some((finding) => finding.type === "warning" && finding.incomplete);
      const misfits = flags.failOn && (incomplete || (has("warning") && flags.failOn.includes("unjudged")));
      if (failures.length > 0)
        complain(`--fail-on: ${failures.length} of ${verdicts.length} failed. First: ${failures[0]?.[0]}`);
      else if (misfits)
        complain(`--fail-on: ${incomplete ? "some runs are missing" : "there were warnings"}.`);
      if (has("problem")) process.exitCode = EXIT.badInput;
      else if (failures.length > 0 || misfits) process.exitCode = EXIT.gate;
      else if (verdicts.some(({ status }) => status === "error")) process.exitCode = EXIT.runError;
    });
}
