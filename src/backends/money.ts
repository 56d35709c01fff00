/** Cents in whole units, as a protected amount or a checkpoint states them: `1234.56`. */
export function units(cents: number): string {
  return (cents / 100).toFixed(2);
}

/** Cents as people write them: `$1,234.56`. */
export function dollars(cents: number): string {
  return `${cents < 0 ? "-" : ""}$${units(Math.abs(cents)).replace(/\B(?=(\d{3})+\.)/g, ",")}`;
}
