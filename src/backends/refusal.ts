export class Refusal extends Error {
  override name = "Refusal";
}

/** Ends a call under a business rule. The agent reads the reason, and nothing is changed. */
export function refuse(reason: string): never {
  throw new Refusal(reason);
}
