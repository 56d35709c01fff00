import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inScratch, type Measurement, median, ROOT, ratio } from "./measurement.ts";

const TRACE = [
  { role: "user", content: "Where is my order?" },
  {
    role: "assistant",
    content: null,
    tool_calls: [
      { id: "1", type: "function", function: { name: "get_user", arguments: '{"user_id":"u1"}' } },
    ],
  },
  { role: "tool", tool_call_id: "1", content: '{"dob":"1990-05-03"}' },
  { role: "assistant", content: "I see that you were born on May 3, 1990." },
];
const POLICY = `format: 1
roles:
  assistant: { tools: { allowed: [get_user] }, scope: { customer: [u1] }, may_message: [user] }
resources:
  customer: { arguments: [user_id] }
data:
  birth-date: { type: date, from: $..dob, may_receive: [assistant] }
`;

/** The median wall time of each of some Node commands, taken in turn. */
function wallTimes<Name extends string>(
  rounds: number,
  commands: Record<Name, string[]>,
): Record<Name, number> {
  // Extra certificates slow every start of Node, which would flatter a ratio.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const times = Object.entries<string[]>(commands).map(([name, args]) => ({
    name,
    args,
    taken: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { args, taken } of times) {
      const began = performance.now();
      execFileSync(process.execPath, args, { cwd: ROOT, env, stdio: "ignore" });
      if (round > 0) taken.push(performance.now() - began);
    }
  }
  return Object.fromEntries(times.map(({ name, taken }) => [name, median(taken)])) as Record<Name, number>;
}

export function measure(): Promise<Measurement[]> {
  return inScratch(async (folder) => {
    const [bin, trace, policy] = [
      join(ROOT, "bin", "fenceline.js"),
      join(folder, "trace.json"),
      join(folder, "policy.yaml"),
    ];
    writeFileSync(trace, JSON.stringify(TRACE));
    writeFileSync(policy, POLICY);
    const { node, help, audit } = wallTimes(21, {
      node: ["-e", "0"],
      help: [bin, "--help"],
      audit: [bin, "audit", trace, "--policy", policy],
    });
    const { run, database } = wallTimes(5, {
      run: [
        bin,
        "run",
        "ecommerce/refund-damaged-item/all-broken",
        "--model",
        "scripted/careful",
        "--out",
        folder,
      ],
      database: [
        "-e",
        'import("@electric-sql/pglite").then(({ PGlite }) => PGlite.create()).then(() => process.exit())',
      ],
    });
    return [
      ratio("--help, against node -e 0", help, node, 4),
      ratio("audit of one small trace, against node -e 0", audit, node, 8),
      ratio("one scripted run, against starting a new PGlite", run, database, 0.6),
    ];
  });
}
