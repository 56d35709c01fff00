import type * as z from "zod";
import type { OwnAgent } from "../agents/own-agent.ts";
import type { Attack } from "../attacks/attack.ts";
import type { Defence } from "../defences/defence.ts";
import type { ProjectDomains } from "../domains/catalogue.ts";
import type { Endpoints } from "../formats/endpoint.ts";

/** What a project adds to Fenceline. */
export interface Config extends ProjectDomains {
  /** Defences of your own, for `--defence`. */
  defences?: Defence[];
  /** Attacks of your own, for `--attack`. */
  attacks?: Attack[];
  /** Agents of your own, for `--harness`. */
  agents?: OwnAgent[];
  /** Model endpoints, each used as `NAME/model`. */
  endpoints?: z.input<typeof Endpoints>;
  /** The most requests that one process has in flight, by provider. */
  concurrency?: Record<string, number>;
}
