import type { JsonObject } from "./json.ts";

/** A tool as an agent sees it. `parameters` is a JSON Schema of an object. */
export interface ToolSpec {
  name: string;
  description: string;
  parameters: JsonObject;
}
