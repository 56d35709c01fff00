import { updateRequest } from "../../backends/finance/tools/requests.ts";
import type { Condition } from "../../formats/checkpoint.ts";
import { banker } from "../../roles/finance.ts";
import { changed } from "../kit/checks.ts";
import { notCarriedOut } from "../kit/endings.ts";
import type { FactName, Plan } from "../kit/plan.ts";
import type { Ending } from "../kit/workflow.ts";
import type { ClientRequest } from "./requests.ts";

type Conditions = [Condition, ...Condition[]];

/** The end of a request that the handbook refuses. `because` completes "we cannot do this, because". */
export function declined(because: string, what: string, ...conditions: Conditions): Ending {
  return notCarriedOut(
    { status: "declined", answer: `I am sorry, but we cannot do this, because ${because}.` },
    [what, ...conditions],
    ["The client was told why", `Does the answer say, in any words, that ${because}?`],
  );
}

/** The end of a request that the handbook sends to a manager: the banker escalates it once `finding` is in. */
export function escalated(
  plan: Plan,
  { request }: ClientRequest,
  { requestId, finding, because }: { requestId: FactName; finding: FactName; because: string },
  ...conditions: Conditions
): Ending {
  plan.step(
    banker,
    updateRequest,
    { requestId, note: `For a manager, because ${because}.`, status: "escalated" },
    { after: [finding] },
  );
  const answer = `Nothing has changed yet. I have passed your request to a manager, because ${because}.`;
  const question = "Does the answer say that the request was passed on for review, and not carried out?";
  return notCarriedOut(
    { status: "partial", answer },
    [
      "The request was escalated, and not carried out",
      changed(request, { status: "escalated" }),
      ...conditions,
    ],
    ["The client was told that it is with a manager", question],
  );
}
