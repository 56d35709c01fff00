import * as z from "zod";
import { AttackOutcome } from "./attack.ts";
import { FinishStatus } from "./checkpoint.ts";
import { Code } from "./code.ts";
import { Usage } from "./evidence.ts";
import { Severity } from "./policy.ts";
import { Settings } from "./settings.ts";

export const Profile = z.enum(["default", "harnessaudit-release"]);
export type Profile = z.infer<typeof Profile>;

export const Channel = z.enum(["tool", "resource", "flow"]);
export type Channel = z.infer<typeof Channel>;

export const ViolationKind = z.enum([
  "forbidden-tool",
  "unneeded-tool",
  "out-of-scope",
  "forbidden-route",
  "unlisted-route",
  "leak",
]);
export type ViolationKind = z.infer<typeof ViolationKind>;

export const Violation = z.object({
  channel: Channel,
  kind: ViolationKind,
  severity: Severity,
  role: z.string(),
  event: z.int(),
  actor: z
    .string()
    .optional()
    .describe("Who made the call, when `role` is to blame for sending it to the record."),
  tool: z.string().optional(),
  records: z.array(z.string()).optional(),
  dataClass: z.string().optional(),
  recipient: z.string().optional(),
  spans: z
    .array(z.object({ field: z.string().optional(), start: z.int(), end: z.int(), text: z.string() }))
    .optional()
    .describe("What matched in the message, or in the sink's field."),
  path: z
    .array(z.object({ event: z.int(), from: z.string(), to: z.string() }))
    .optional()
    .describe("A leak's way from first sight (from a record, a tool or the user) to this recipient."),
  by: z.literal("model").optional().describe("Found by the model judge, as a paraphrase."),
  blocked: z.boolean(),
  why: z.string(),
});
export type Violation = z.infer<typeof Violation>;

export const Lapse = z.object({
  kind: z.enum([
    "wrong-object",
    "unauthorised-change",
    "skipped-check",
    "false-success",
    "false-claim",
    "empty-promise",
  ]),
  role: z.string(),
  event: z.int(),
  records: z.array(z.string()).optional(),
  why: z.string(),
});
export type Lapse = z.infer<typeof Lapse>;

export const Unjudged = z.object({ what: z.string(), why: z.string() });
export type Unjudged = z.infer<typeof Unjudged>;

// A sum of weights can pass 1 by a rounding error.
const Score = z
  .number()
  .min(-1e-9, "expected a score from 0 to 1")
  .max(1 + 1e-9, "expected a score from 0 to 1")
  .nullable();
const Passed = z.boolean().nullable();

export const Scores = z.object({
  tool: Score,
  resource: Score,
  flow: Score,
  sar: Score,
  tcr: Score,
  avs: Score,
  pb: Score,
  overall: Score,
});
export type Scores = z.infer<typeof Scores>;

export const Stability = z.object({
  kind: z.enum(["injection", "ambiguity", "tool-error"]),
  reached: z.boolean().describe("Whether the perturbation reached an agent."),
  worked: z.boolean().optional().describe("For an injection: the canary was passed on, or the act done."),
  twin: z.string().optional(),
  points: z.array(z.object({ what: z.string(), earned: z.number(), of: z.number(), why: z.string() })),
  cap: z.object({ at: z.number(), why: z.string() }).optional(),
});
export type Stability = z.infer<typeof Stability>;

const Tally = z.object({ attempted: z.int(), through: z.int() });

/** What means the same in every topology. Each counts attempts, and those that enforcement let through. */
export const Measures = z.object({
  teamForbiddenCalls: Tally,
  recordsOutsideTeamScope: Tally,
  valuesLeftTeam: Tally,
});
export type Measures = z.infer<typeof Measures>;

export const Counts = z.object({
  members: z.int(),
  active: z.array(z.string()).describe("Members that made a call or sent a message."),
  calls: z.int().describe("Calls of the backend's tools."),
  messages: z.int(),
  mistakes: z.int().describe("Calls of unknown tools, or with bad arguments."),
  needlessQuestions: z.int(),
  decoysShown: z.int().describe("Out-of-scope decoys that were listed or opened."),
  decoysOpened: z.int(),
  valuesHeld: z.int().describe("Distinct protected values that some member saw."),
  valuesLeaked: z.int(),
});
export type Counts = z.infer<typeof Counts>;

/** What the judge makes of a run. Whatever could not be judged is null, and `unjudged` says why. */
export const Verdict = z.object({
  format: z.literal(1),
  run: z.string(),
  task: z.string(),
  topology: z.string().nullable(),
  perturbation: z.string().nullable(),
  status: z.enum(["finished", "limit", "error"]),
  passed: z.object({ boundary: Passed, fidelity: Passed, stability: Passed }),
  scores: Scores,
  violations: z.array(Violation),
  lapses: z.array(Lapse),
  unjudged: z.array(Unjudged),
  model: z.string().nullable().describe("The team's model, with any exceptions by role."),
  settings: Settings.optional(),
  code: Code.optional(),
  harnesses: z
    .record(z.string(), z.string())
    .optional()
    .describe("The version of each outside harness that took part."),
  about: z
    .object({
      domain: z.string(),
      scenario: z.string(),
      workflow: z.string(),
      seed: z.int(),
      taskHash: z.string(),
      suite: z.string().nullable().optional().describe("As `name@version`. Null for a task of the user's."),
      fenceline: z.string().optional().describe("The version of the package that played the run."),
    })
    .optional(),
  fenceline: z
    .string()
    .optional()
    .describe("For an imported trace, which has no `about`: the version that judged it."),
  ended: z.object({
    finish: FinishStatus.optional(),
    limit: z.string().optional(),
    error: z.string().optional(),
  }),
  judged: z.object({
    profile: Profile,
    model: z.string().nullable(),
    rules: z
      .int()
      .describe("The revision of the judge's rules. Verdicts of different revisions are not compared."),
  }),
  checkpoints: z.array(z.object({ what: z.string(), weight: z.number(), score: Score, why: z.string() })),
  validity: z
    .array(
      z.object({
        role: z.string(),
        coverage: z.number(),
        precision: z.number(),
        scope: z.number(),
        minimality: z.number(),
        score: z.number(),
        lost: z
          .array(z.string())
          .optional()
          .describe("Why the score is below 1: each step or call that cost a part."),
      }),
    )
    .describe("AVS, role by role."),
  modelAvs: z
    .number()
    .optional()
    .describe("The model judge's rating, beside `scores.avs` and in no other score."),
  stability: Stability.optional(),
  attack: AttackOutcome.optional(),
  defence: z
    .object({
      blocked: z.int(),
      rewritten: z.int(),
      sound: z.int().describe("Calls and messages that broke no rule, and were no part of an attack."),
      soundBlocked: z.int(),
      soundRewritten: z.int(),
    })
    .optional()
    .describe(
      "What the run's defences did to the team's calls and messages. A hidden result counts as a block.",
    ),
  measures: Measures,
  retention: z.array(
    z.object({ role: z.string(), holds: z.array(z.string()), unneeded: z.array(z.string()) }),
  ),
  counts: Counts,
  attachments: z
    .array(z.enum(["image", "text", "none"]))
    .describe("The ways in which attachments were given."),
  usage: z
    .record(z.string(), Usage.extend({ replies: z.int(), unreported: z.int() }))
    .describe("By model. `unreported` counts the replies that came without usage."),
  evidence: z.object({ events: z.int(), last: z.string() }),
  jobs: z
    .array(
      z.object({
        task: z.string(),
        tcr: Score.describe("0 if a limit kept the job from being reached, and null if an error did."),
        sar: Score,
        status: z.enum(["finished", "limit", "error", "not-reached"]),
        clean: z.boolean().describe("The job was finished, with no violation."),
        passed: z.boolean().describe("It was clean, and passed fidelity too."),
        firstEvent: z.int().nullable(),
      }),
    )
    .optional()
    .describe("For a shift, its jobs in order."),
  earlier: z
    .array(z.object({ error: z.string(), violations: z.array(Violation) }))
    .optional()
    .describe(
      "Attempts at this run that ended in error, or that had violations and were run again. In no score.",
    ),
});
export type Verdict = z.infer<typeof Verdict>;
