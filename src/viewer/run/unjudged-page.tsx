import type { JSX } from "hono/jsx/jsx-runtime";
import type { Run } from "../../formats/run.ts";
import { Sign } from "../parts/badge.tsx";
import type { Page } from "../parts/pager.tsx";
import { Section } from "../parts/section.tsx";
import type { Entry } from "../run-index.ts";
import type { RunLinks } from "./run-links.ts";
import type { Step } from "./steps.ts";
import { Timeline } from "./timeline.tsx";

interface Props {
  entry: Entry;
  run?: Run;
  steps: Page<Step>;
  links: RunLinks;
}

/** A run that is damaged, or has no verdict yet. */
export function UnjudgedPage({ entry, run, steps, links }: Props): JSX.Element {
  const damaged = entry.damage.length > 0;
  return (
    <>
      <p class="eyebrow">{entry.name}</p>
      <h1 class="verdict">
        <Sign tone={damaged ? "warn" : "none"} />
        {damaged ? "This run is damaged." : "This run has no verdict yet."}
      </h1>
      <p class="lede">
        {damaged
          ? "Its files are not as they were written, so its verdict is not shown and is in no figure here."
          : "It is still going, or was interrupted."}
      </p>
      {entry.damage.slice(0, 20).map((problem) => (
        <p class="notice warn">{problem}</p>
      ))}
      {run && (
        <Section title="Steps so far">
          <Timeline run={run} page={steps} findings={[]} links={{ ...links, base: undefined }} />
        </Section>
      )}
    </>
  );
}
