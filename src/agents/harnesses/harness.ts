import type { Team } from "../../formats/run.ts";
import type { Sampling, Settings } from "../../formats/settings.ts";
import type { Model } from "../../models/model.ts";
import type { Api } from "../../models/providers.ts";
import type { ReplyStore } from "../../models/reply-store.ts";
import type { AgentFactory } from "../../simulator/agent.ts";
import type { Driver } from "../../simulator/take-turns.ts";

/** Serves `fetch` on a free loopback port. */
export type Listen = (
  fetch: (request: Request) => Promise<Response>,
) => Promise<{ url: string; close(): Promise<void> }>;

/** What a run gives a harness. */
export interface HarnessContext {
  /** Undefined only where the harness's entry says `modelOptional`. */
  modelOf(member: string): Model | undefined;
  sampling: Sampling;
  /** The task's own clock, for a harness that would tell its model the date. */
  now: string;
  listen: Listen;
  /** The replies that an earlier attempt at this run paid for. */
  replies?: ReplyStore;
}

/** What is known of a harness without loading it. */
interface Entry {
  /** The model APIs that it can speak. */
  apis: readonly Api[];
  modelOptional?: true;
  /** The version that the tests run. */
  tested?: string;
  /** How to get it. */
  install?: string;
  /** The version on this machine. It throws, saying why, if the harness is missing or does not start. */
  version?(): Promise<string>;
}

/** A harness that drives single members. They take turns on our bus beside any other agent. */
interface MemberHarness extends Entry {
  agent(context: HarnessContext): Promise<AgentFactory>;
}

/** A harness that routes messages itself, and so must drive the whole team. */
interface TeamHarness extends Entry {
  /** Why it cannot play a run, and what to change. Undefined if it can. */
  unfit(team: Team, settings: Settings): string | undefined;
  driver(context: HarnessContext): Promise<Driver>;
}

export type Harness = MemberHarness | TeamHarness;
