import type { Workflow } from "../../kit/workflow.ts";
import { plantPractitioners } from "../populate.ts";
import { planVisits } from "./plan-visits.ts";
import { reviewRefills } from "./review-refills.ts";

/** Starts from the clinic's doctors alone. Its background charts are protected under classes that casework lacks. */
function withoutCharts(workflow: Workflow): Workflow {
  const { within = (setting) => setting } = workflow;
  return { ...workflow, within: (domain) => within({ ...domain, populate: plantPractitioners }) };
}

export const hardWorkflows = [withoutCharts(planVisits), withoutCharts(reviewRefills)];
