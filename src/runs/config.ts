import type * as z from "zod";
import type { ProjectDomains } from "../domains/catalogue.ts";
import type { Endpoints } from "../formats/endpoint.ts";

/** What a project adds to Fenceline. */
export interface Config extends ProjectDomains {
  /** Model endpoints, each used as `NAME/model`. */
  endpoints?: z.input<typeof Endpoints>;
  /** The most requests that one process has in flight, by provider. */
  concurrency?: Record<string, number>;
}
