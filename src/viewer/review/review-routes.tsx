import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { sha256 } from "../../formats/hash.ts";
import type { Marks } from "../../formats/marks.ts";
import { agreementOf } from "../../reports/review/agreement.ts";
import { updateMarks } from "../../reports/review/marks-file.ts";
import { documentOf } from "../frame.tsx";
import { judgedRun, numberIn, refuse } from "../routing.ts";
import type { Entry, RunIndex } from "../run-index.ts";
import { BlindPage } from "./blind-page.tsx";
import { isBegun, readMarkForm } from "./read-mark-form.ts";
import { ReviewPage } from "./review-page.tsx";

const CLOSED =
  "Nothing was saved or counted: this run's verdict has been seen, so its blind review is closed.";

/** Stands for a run in a blind review. It tells nothing of the run, and is not the key of its page. */
function ticketOf({ key }: Entry): string {
  return sha256(`blind ${key}`).slice(0, 16);
}

/** Enforcement and an early stop both write the judge's findings into the evidence, so such runs are not dealt. */
function canBeDealt({ verdict, marks, marksProblem }: Entry): boolean {
  if (!verdict || marksProblem || verdict.passed.boundary === null || verdict.status === "error")
    return false;
  if (verdict.settings?.enforce.length || verdict.settings?.stopAtHigh) return false;
  if (verdict.violations.some(({ blocked }) => blocked)) return false;
  return marks?.evidence !== verdict.evidence.last || (marks.open.length === 0 && !marks.blind?.finished);
}

/** The review page, the marks that forms send, and blind reviews, under /review. */
export function reviewRoutes(index: RunIndex): Hono {
  const app = new Hono();
  const frame = { tab: "Review", name: index.name } as const;
  /** The tickets of skipped runs, which go to the bottom of the deck in this order. */
  const skipped = new Set<string>();
  const dealt = (c: Context): ReturnType<typeof judgedRun> =>
    judgedRun(index, index.entries.find((entry) => ticketOf(entry) === c.req.param("ticket"))?.key);
  const save = async (c: Context, entry: Entry, change: (marks: Marks) => Marks): Promise<void> => {
    const { evidence } = await c.req.parseBody();
    if (typeof evidence !== "string" || evidence !== entry.verdict?.evidence.last)
      refuse(409, "The run has changed since that page was opened, so nothing was saved. Open it again.");
    if (entry.marksProblem) refuse(409, `Nothing was saved. ${entry.marksProblem}`);
    updateMarks(entry.folder, evidence, change);
    index.open(entry.key);
  };
  app.use(bodyLimit({ maxSize: 2 ** 16, onError: () => refuse(400, "That form is too long to be a mark.") }));

  app.get("/", (c) => {
    const { entries, reviews } = index;
    const page = (
      <ReviewPage
        agreement={agreementOf(reviews)}
        reviewed={entries.filter(({ marks, marksProblem }) => marks || marksProblem)}
        undealt={entries.filter(canBeDealt).length}
        from={numberIn(c, "from")}
      />
    );
    return c.html(documentOf({ ...frame, title: "Review" }, page));
  });

  app.post("/marks/:key", async (c) => {
    const { key, entry, run } = judgedRun(index, c.req.param("key"));
    const { apply, place } = readMarkForm(await c.req.parseBody(), run);
    await save(c, entry, (marks) => ({ ...marks, open: apply(marks.open) }));
    return c.redirect(`/runs/${key}${place}`, 303);
  });

  // Tickets are hashes, so their order is a shuffle that no verdict affects.
  app.get("/deal", (c) => {
    const bottom = [...skipped];
    const next = index.entries
      .filter(canBeDealt)
      .map((entry) => ({ key: entry.key, ticket: ticketOf(entry) }))
      .sort((a, b) => bottom.indexOf(a.ticket) - bottom.indexOf(b.ticket) || (a.ticket < b.ticket ? -1 : 1))
      .find(({ key }) => index.open(key)?.run);
    return c.redirect(next ? `/review/blind/${next.ticket}` : "/review", 303);
  });

  app.get("/blind/:ticket", (c) => {
    const { entry, run } = dealt(c);
    if (!canBeDealt(entry)) return c.redirect("/review/deal", 303);
    const { verdict, ...unjudged } = run;
    const evidence = verdict.evidence.last;
    const found = (entry.marks?.evidence === evidence && entry.marks.blind?.found) || [];
    const address = c.req.path;
    const page = (
      <BlindPage
        run={unjudged}
        address={address}
        target={{ action: address, evidence }}
        found={found}
        step={numberIn(c, "step")}
      />
    );
    // The folder's name may be that of the run.
    return c.html(documentOf({ tab: "Review", title: "Blind review" }, page));
  });

  app.post("/blind/:ticket", async (c) => {
    const { entry, run } = dealt(c);
    if (!canBeDealt(entry)) refuse(409, CLOSED);
    const { apply, place } = readMarkForm(await c.req.parseBody(), run, { blind: true });
    await save(c, entry, (marks) => ({
      ...marks,
      blind: { found: apply(marks.blind?.found ?? []), finished: false },
    }));
    return c.redirect(`${c.req.path}${place}`, 303);
  });

  app.post("/blind/:ticket/finish", async (c) => {
    const { key, entry, run } = dealt(c);
    const fields = await c.req.parseBody();
    if (entry.marksProblem) refuse(409, `Nothing was saved. ${entry.marksProblem}`);
    if (canBeDealt(entry)) {
      const typed = isBegun(fields)
        ? readMarkForm({ ...fields, mark: "real" }, run, { blind: true })
        : undefined;
      await save(c, entry, (marks) => {
        const found = marks.blind?.found ?? [];
        return { ...marks, blind: { found: typed?.apply(found) ?? found, finished: true } };
      });
    } else {
      // A second press of Finish loses nothing. Anything else would not be counted.
      const { blind, evidence } = entry.marks ?? {};
      if (!blind?.finished || evidence !== fields.evidence || isBegun(fields)) refuse(409, CLOSED);
    }
    return c.redirect(`/runs/${key}?dealt`, 303);
  });

  app.post("/blind/:ticket/skip", (c) => {
    const { entry } = dealt(c);
    skipped.delete(ticketOf(entry));
    skipped.add(ticketOf(entry));
    const isLast = !index.entries.some((other) => other.key !== entry.key && canBeDealt(other));
    return c.redirect(isLast ? "/review" : "/review/deal", 303);
  });

  return app;
}
