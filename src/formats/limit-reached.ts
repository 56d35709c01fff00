/** Thrown by an agent to end the run as `limit`. Anything else that it throws ends the run as `error`. */
export class LimitReached extends Error {
  override name = "LimitReached";
  readonly limit: string;

  constructor(limit: string) {
    super(`The ${limit} limit was reached.`);
    this.limit = limit;
  }
}
