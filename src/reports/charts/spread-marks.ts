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

/** Moves each mark to the nearest place in a frame where neither it nor its label covers an earlier one. */
export function spreadMarks(spots: readonly Spot[], { width, height, overhang }: Frame): Spot[] {
  const placed: Spot[] = [];
  const isFree = ({ x, y, labelWidth }: Spot): boolean =>
    placed.every(
      (other) =>
        Math.abs(other.y - y) >= MARK_ROOM - 0.01 ||
        x >= other.x + other.labelWidth + MARK_ROOM - 0.01 ||
        other.x >= x + labelWidth + MARK_ROOM - 0.01,
    );
  for (const spot of spots) {
    const distance = ({ x, y }: Spot): number => Math.hypot(x - spot.x, y - spot.y);
    const places = stepsThrough(spot.x, Math.min(width, width + overhang - spot.labelWidth)).flatMap((x) =>
      stepsThrough(spot.y, height).map((y) => ({ ...spot, x, y })),
    );
    placed.push(places.sort((a, b) => distance(a) - distance(b)).find(isFree) ?? spot);
  }
  return placed;
}

/** The places from 0 to `end` that are a whole number of marks away from `place`. */
function stepsThrough(place: number, end: number): number[] {
  const first = place % MARK_ROOM;
  return Array.from(
    { length: Math.floor((end - first) / MARK_ROOM + 1e-9) + 1 },
    (_, at) => first + at * MARK_ROOM,
  );
}
