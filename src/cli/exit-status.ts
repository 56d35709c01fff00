/** `gate`: a requested gate or `tasks check` failed. `runError`: some run ended in `error`. */
export const EXIT = { done: 0, gate: 1, badInput: 2, runError: 3 } as const;
