import { HARNESSES } from "../agents/harnesses/registry.ts";
import { Endpoints } from "../formats/endpoint.ts";
import { messageOf } from "../formats/errors.ts";
import { type Api, PROVIDERS } from "../models/providers.ts";
import type { Config } from "./config.ts";

/** A provider's key, by the name of its variable and never by its value. */
export interface KeyFinding {
  kind: "key";
  provider: string;
  variable: string;
  found: boolean;
  optional: boolean;
}

export interface HarnessFinding {
  kind: "harness";
  name: string;
  found: boolean;
  version: string | null;
  tested: string | null;
  apis: readonly Api[];
  /** Why it cannot be used, if it cannot. */
  problem: string | null;
  install: string | null;
}

/** Which providers have a key. No request is made, so a key that is found may still be rejected. */
export function findKeys(config: Config = {}): KeyFinding[] {
  const presets = Object.entries(PROVIDERS);
  const endpoints = Object.entries(Endpoints.parse(config.endpoints ?? {}));
  const variables = new Map([
    ...presets.map(
      ([name, { keyVariable, keyOptional }]) =>
        [name, { variable: keyVariable, optional: keyOptional === true }] as const,
    ),
    ...endpoints.map(
      ([name, { key_variable }]) => [name, { variable: key_variable ?? "", optional: false }] as const,
    ),
  ]);
  return [...variables]
    .filter(([, { variable }]) => variable)
    .map(([provider, { variable, optional }]) => ({
      kind: "key",
      provider,
      variable,
      found: Boolean(process.env[variable]?.trim()),
      optional,
    }));
}

/** Which harnesses are on this machine. A program is asked for its version, and nothing else. */
export function findHarnesses(): Promise<HarnessFinding[]> {
  return Promise.all(
    Object.entries(HARNESSES).map(async ([name, { version: ask, tested = null, apis, install = null }]) => {
      const known = { kind: "harness", name, tested, apis, install } as const;
      try {
        return { ...known, found: true, version: (await ask?.()) ?? null, problem: null };
      } catch (error) {
        return { ...known, found: false, version: null, problem: messageOf(error) };
      }
    }),
  );
}
