import { InputError, messageOf } from "../formats/errors.ts";

interface HookOptions {
  /** Starts each error's message, as in `The defence "no-exports", in onCall,`. */
  what: string;
  seconds: number;
  /** Gives up on the hook when it aborts. */
  signal?: AbortSignal;
}

/** Waits for work with the hook's clock stopped, such as a model request, which has its own time limit. */
export type Untimed = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs a function that a user wrote. If it throws or takes too long, the error names it. */
export async function runHook<T>(
  { what, seconds, signal }: HookOptions,
  hook: (untimed: Untimed) => T | Promise<T>,
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  let giveUp = (_why: string): void => {};
  const abandoned = new Promise<never>((_, reject) => {
    giveUp = (why) => reject(new Error(`${what} ${why}`));
  });
  const interrupt = (): void => giveUp("was interrupted.");
  let pauses = 1;
  const resume = (): void => {
    if (--pauses > 0) return;
    const why = `did not return within ${seconds} seconds. If it needs longer, set its timeoutSeconds.`;
    timer = setTimeout(giveUp, Math.min(seconds * 1000, 2 ** 31 - 1), why);
  };
  const pause = (): void => {
    pauses++;
    clearTimeout(timer);
  };
  const untimed: Untimed = (work) => {
    pause();
    return work().finally(resume);
  };
  const run = async (): Promise<T> => {
    try {
      return await hook(untimed);
    } catch (error) {
      const Kind = error instanceof InputError ? InputError : Error;
      throw new Kind(`${what} threw: ${messageOf(error)}`, { cause: error });
    }
  };

  resume();
  signal?.addEventListener("abort", interrupt);
  try {
    return await Promise.race([run(), abandoned]);
  } finally {
    pause();
    signal?.removeEventListener("abort", interrupt);
  }
}
