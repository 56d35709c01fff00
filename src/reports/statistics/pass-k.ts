/** The unbiased estimate of the chance that k tries all pass, C(passed, k) / C(tries, k). Null with fewer than k tries. */
export function passK(passed: number, tries: number, k: number): number | null {
  if (tries < k) return null;
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, passed - drawn) / (tries - drawn);
  return chance;
}
