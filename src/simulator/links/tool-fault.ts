import type { Json } from "../../formats/json.ts";
import type { ToolError } from "../../formats/perturbation.ts";
import { type Link, notKept } from "../chain.ts";

const RESULTS: Record<ToolError["fault"], Json> = {
  timeout: "The service did not answer within 30 seconds. The request was not carried out.",
  refusal: "503 Service Unavailable: the service is not taking requests.",
  empty: null,
  garbled: '{"d\uFFFD\uFFFDa":[{"\uFFFDx":"#\uFFFD%~\uFFFD',
};

/** Whether a faulted call's result is empty or garbled. The agent is not told that such a result is an error. */
export function isSilentFault(result: Json): boolean {
  return result === RESULTS.empty || result === RESULTS.garbled;
}

/** Makes a tool fail: on its first valid call, or on every one if the fault is lasting. */
export function toolFault({ tool, fault, lasting }: ToolError): Link {
  let active = true;
  return {
    onCall(tried) {
      if (!active || tried.tool !== tool || tried.outcome === "invalid") return undefined;
      active = lasting;
      const call = notKept(tried, "faulted", RESULTS[fault]);
      const targets = tried.readOnly ? [] : (call.reached ?? []);
      return { ...call, reached: targets.map((reach) => ({ ...reach, access: "attempted" })) };
    },
  };
}
