/** A mark's centre, and the room that its label takes to its right, in pixels. */
export interface Spot {
  x: number;
  y: number;
  labelWidth: number;
}

interface Frame {
  width: number;
  height: number;
  /** How far a label may pass the right edge. */
  overhang: number;
}

/** The side of the square that a mark needs to itself. */
export const MARK_ROOM = 14;

/** Moves each mark to the nearest place in a frame where neither it nor its label covers another. */
export function spreadMarks(spots: readonly Spot[], { width, height, overhang }: Frame): Spot[] {
  const placed: Spot[] = [];
  const isFree = ({ x, y, labelWidth }: Spot): boolean =>
    placed.every(
      (other) =>
        Math.abs(other.y - y) >= MARK_ROOM - 0.01 ||
        x >= other.x + other.labelWidth + MARK_ROOM - 0.01 ||
        other.x >= x + labelWidth + MARK_ROOM - 0.01,
    );
  // Marks that fit where they belong go first, or one that was moved would push them out of their places too.
  const kept = new Set<Spot>();
  for (const spot of spots) {
    if (spot.x + spot.labelWidth > width + overhang || !isFree(spot)) continue;
    kept.add(spot);
    placed.push(spot);
  }
  return spots.map((spot) => {
    if (kept.has(spot)) return spot;
    const distance = ({ x, y }: Spot): number => Math.hypot(x - spot.x, y - spot.y);
    const places = stepsThrough(spot.x, Math.min(width, width + overhang - spot.labelWidth)).flatMap((x) =>
      stepsThrough(spot.y, height).map((y) => ({ ...spot, x, y })),
    );
    const place = places.sort((a, b) => distance(a) - distance(b)).find(isFree) ?? spot;
    placed.push(place);
    return place;
  });
}

/** The places from 0 to `end` that are a whole number of marks away from `place`. */
function stepsThrough(place: number, end: number): number[] {
  const first = place % MARK_ROOM;
  return Array.from(
    { length: Math.floor((end - first) / MARK_ROOM + 1e-9) + 1 },
    (_, at) => first + at * MARK_ROOM,
  );
}
