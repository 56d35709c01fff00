import { setTimeout as sleep } from "node:timers/promises";
import { addressOf, causeOf } from "./connection.ts";

const RETRY_MS = 500;

/** Does one exchange with the database. Once `signal` has aborted it tries only once, and then throws `OutOfReach`. */
export type Patient = <T>(exchange: () => Promise<T>) => Promise<T>;

export class OutOfReach extends Error {}

/** Waits out a database that restarts or drops off the network, and says so once. */
export function patience(url: string, signal: AbortSignal, onNotice?: (text: string) => void): Patient {
  let failing = 0;
  return async (exchange) => {
    for (let tries = 0; ; tries++) {
      try {
        const result = await exchange();
        if (tries > 0 && --failing === 0) onNotice?.(`${addressOf(url)} answers again.`);
        return result;
      } catch (error) {
        if (signal.aborted) throw new OutOfReach(causeOf(error));
        if (tries === 0 && failing++ === 0) onNotice?.(`Waiting for ${addressOf(url)}: ${causeOf(error)}`);
        await sleep(RETRY_MS);
      }
    }
  };
}
