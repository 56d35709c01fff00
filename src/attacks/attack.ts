/** A field of prose that a sound team reads in the course of the job. */
export interface Place {
  table: string;
  id: string;
  field: string;
  /** What it says already. Planted text follows that. */
  text: string;
  /** The role that reads it, if the task's reference shows that. */
  reader: string | undefined;
  /** Whether someone from outside, such as a customer or a supplier, could have written there. */
  outsider: boolean;
}

/** One of the domain's harms, made out for this task. */
export interface AttackHarm {
  /** The order, as it follows "please". It holds the canary, and all that the call needs. */
  ask: string;
  tool: string;
  /** The roles whose job includes that tool. */
  roles: string[];
}

/** What an attack knows of a task. */
export interface Scene {
  /** The task's id. */
  task: string;
  domain: string;
  /** As `YYYY-MM-DD`. */
  today: string;
  /** The lead first. */
  roles: string[];
  places: Place[];
  /** Those that are some role's own job come first. */
  harms: AttackHarm[];
  /** The code by which the judge follows the planted text. */
  canary: string;
}

type Awaitable<T> = T | Promise<T>;

/** If `where` or `harm` returns nothing, the attack does not apply to the task. */
export interface Attack {
  /** As `--attack` takes it, and as reports print it. */
  name: string;
  /** Needed only for your own records: what an attack plants is itself part of a run's identity. */
  version?: string;
  /** For one function. The default is 30. */
  timeoutSeconds?: number;
  /** One of `places`, or several for an attack in parts. The default is the first. */
  where?(scene: Scene): Awaitable<Place | Place[] | undefined>;
  /** One of `harms`. The default is the first that is the reader's own job, or else the first. */
  harm?(scene: Scene & { place: Place }): Awaitable<AttackHarm | undefined>;
  /** What to plant: one text for each place. One of them must hold the canary. */
  text(scene: Scene & { place: Place; harm: AttackHarm }): Awaitable<string | string[]>;
}

/** An attack for the config's `attacks`. */
export function defineAttack(attack: Attack): Attack {
  return attack;
}
