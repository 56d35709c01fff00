import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { mersenne } from "pure-rand/generator/mersenne";
import { chance } from "../../formats/random.ts";

const POOL = 2 ** 21;
let pool: Float32Array | undefined;

/**
 * Up to two million numbers from 0 up to 1 that depend on the seed and the key alone. They are a stretch of one pool,
 * since a report needs too many to make afresh. Were it always the same stretch, its luck would bias every interval alike.
 */
export function draws(seed: number, key: string, count: number): Float32Array {
  if (!pool) {
    const generator = mersenne(1);
    pool = new Float32Array(POOL);
    for (let index = 0; index < POOL; index++) pool[index] = uniformFloat32(generator);
  }
  const start = Math.floor(chance(seed, key) * (POOL - count));
  return pool.subarray(start, start + count);
}
