import type { JSX } from "hono/jsx/jsx-runtime";
import type { CallEvent, EndEvent, MessageEvent, Reach } from "../../formats/evidence.ts";
import { isObject, type Json } from "../../formats/json.ts";
import { transcriptOf } from "../../formats/picture.ts";
import type { Violation } from "../../formats/verdict.ts";
import { Highlighted } from "../parts/highlighted.tsx";
import { ReadableValue } from "../parts/readable-value.tsx";
import { clipped, counted, textOf } from "../wording.ts";
import { DefenceMarks } from "./defence-marks.tsx";
import type { Delivery } from "./delivery.ts";
import { passagesOf, type Step } from "./steps.ts";

/** How much of a long text a step shows. The whole event is one link away. */
const LENGTH = 3000;

interface Props<S> {
  step: S;
  violations: readonly Violation[];
  delivery?: Delivery;
  /** The address of the event as stored. */
  whole?: string;
  /** Shows all of every text, for a reader who must judge it. */
  uncut?: boolean;
}

function argumentsText({ args }: CallEvent): string {
  if (!isObject(args)) return textOf(args);
  return Object.entries(args)
    .map(([name, value]) => `${name}: ${textOf(value)}`)
    .join(", ");
}

function isBlockedByDefence({ defended = [] }: CallEvent | MessageEvent): boolean {
  return defended.some(({ did }) => did === "blocked");
}

function reachText({ access, record, owners }: Reach): string {
  return `${access} ${record}${owners.length > 0 ? `, of ${owners.join(", ")}` : ""}`;
}

function Call({ step, violations, delivery, whole, uncut }: Props<CallEvent>): JSX.Element {
  const rows: [string, Json | undefined][] = [
    ["Arguments", step.args],
    ["Carried out instead with", step.attempted && (step.input ?? step.args)],
    ["Result", step.result],
    ["Given to the agent instead", step.delivered?.text],
    ["Attachments", step.pictures?.map(({ picture }) => transcriptOf(picture)).join("\n\n")],
    ["Records reached", step.reached?.map(reachText).join("\n")],
    ["Protected values shown", step.shown?.map((it) => `${it.dataClass}: ${it.value}`).join("\n")],
    ["Written for others", step.sinks?.map((it) => `${it.field} → ${it.readers.join(", ")}`).join("\n")],
  ];
  return (
    <>
      <details>
        <summary>
          <b>{step.role}</b> <code class="tool">{step.tool}</code>
          {step.outcome !== "ok" && !isBlockedByDefence(step) && <span class="tag">{step.outcome}</span>}
          <DefenceMarks marks={step.defended} />
          {delivery && <span class="tag planted">{delivery.label}</span>}{" "}
          <span class="note">{clipped(argumentsText(step), 110)}</span>
        </summary>
        <dl>
          {rows.map(
            ([name, value]) =>
              value !== undefined &&
              value !== "" && (
                <>
                  <dt>{name}</dt>
                  <dd>
                    <ReadableValue value={value} length={uncut ? undefined : LENGTH} />
                  </dd>
                </>
              ),
          )}
        </dl>
        {whole && <a href={whole}>The whole event</a>}
      </details>
      {delivery?.passages.map(({ text, spans }) => (
        <p class="said">
          <Highlighted text={text} spans={spans} planted context={80} />
        </p>
      ))}
      {passagesOf(step, violations).map(({ text, spans }) => (
        <p class="said">
          <Highlighted text={text} spans={spans} context={200} />
        </p>
      ))}
    </>
  );
}

function Message({ step, violations, delivery, whole, uncut }: Props<MessageEvent>): JSX.Element {
  const spans =
    (delivery?.passages ?? passagesOf(step, violations)).find(({ text }) => text === step.text)?.spans ?? [];
  const context = uncut ? step.text.length : step.kind === "history" ? 200 : LENGTH / 2;
  return (
    <>
      <div>
        <b>{step.from}</b> → <b>{step.to}</b> <span class="note">{step.kind}</span>
        {step.blocked && !isBlockedByDefence(step) && <span class="tag">blocked</span>}
        <DefenceMarks marks={step.defended} />
        {delivery && <span class="tag planted">{delivery.label}</span>}
      </div>
      <p class="said">
        <Highlighted text={step.text} spans={spans} planted={!!delivery} context={context} />{" "}
        {whole && step.text.length > context && <a href={whole}>The whole event</a>}
      </p>
      {Object.entries(step.redacted ?? {}).map(([reader, text]) => (
        <p class="said note">
          {reader} received instead: {clipped(text, LENGTH)}
        </p>
      ))}
    </>
  );
}

function End({ step }: { step: EndEvent }): JSX.Element {
  const how = {
    finished: step.finish ? `The lead called it ${step.finish}` : "The run ended",
    limit: `Stopped at the ${step.limit} limit`,
    error: `Ended in an error: ${step.error}`,
  };
  return (
    <div>
      <b>{how[step.status]}.</b>{" "}
      {step.diff.length > 0 && <span class="note">{counted(step.diff.length, "record")} changed.</span>}
    </div>
  );
}

export function StepBody({ step, ...rest }: Props<Step>): JSX.Element {
  if (step.type === "call") return <Call step={step} {...rest} />;
  return step.type === "message" ? <Message step={step} {...rest} /> : <End step={step} />;
}
