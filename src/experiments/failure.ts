import { InputError, messageOf } from "../formats/errors.ts";

/** A throw, as it crosses to another process. */
export interface Failure {
  message: string;
  isInput: boolean;
  code?: string;
}

export function failureOf(error: unknown): Failure {
  const { code } = error as NodeJS.ErrnoException;
  return { message: messageOf(error), isInput: error instanceof InputError, code };
}

export function errorOf({ message, isInput, code }: Failure): Error {
  return Object.assign(isInput ? new InputError(message) : new Error(message), { code });
}
