import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { audit } from "../../src/runs/auditing/audit.ts";
import { scratch } from "../support/scratch.ts";
import { policy } from "./samples.ts";

/** Writes text or bytes as they are, and anything else as JSON. */
export function saved(name, content, folder = scratch()) {
  const path = join(folder, name);
  writeFileSync(
    path,
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return path;
}

export const asLines = (values) =>
  values.map((value) => (typeof value === "string" ? value : JSON.stringify(value))).join("\n");

/** What an audit of some paths finds, sorted by type. */
export async function findingsOf(paths, options = {}) {
  const all = [];
  for await (const finding of audit(paths, options)) all.push(finding);
  const messages = (type) => all.filter((finding) => finding.type === type).map(({ message }) => message);
  const verdicts = all.flatMap(({ verdict }) => verdict ?? []);
  const kinds = verdicts.flatMap(({ violations }) => violations.map(({ kind }) => kind));
  return {
    all,
    verdicts,
    verdict: verdicts[0],
    kinds,
    problems: messages("problem"),
    warnings: messages("warning"),
  };
}

/** What an audit of one trace file finds. */
export function audited(trace, rules = policy, options = {}) {
  return findingsOf([saved("trace.json", trace)], { policy: saved("policy.yaml", rules), ...options });
}
