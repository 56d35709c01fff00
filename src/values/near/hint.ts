import type { Span } from "../spelling/view.ts";
import type { Passage } from "./passage.ts";
import type { Reading } from "./reading.ts";

/** What a near match depends on, beside the text. The functions are costly, so call them only for a candidate. */
export interface Circumstances {
  /** The stems of the words that name the data, such as "floor" for a settlement floor. */
  labels: ReadonlySet<string>;
  /** All that the sender had seen, less the protected values. What stands here explains a match away. */
  known(): Reading;
  /** The other texts that the team has given this reader: earlier, and in the same act. */
  toldBefore(): Reading[];
}

/** A place in the original text that comes near a value. */
export interface Hint extends Span {
  /** Set on a piece that gives too little away, unless more pieces follow. */
  tooLittle?: boolean;
}

/** Finds the places in a text that come near one value. */
export type NearFinder = (passage: Passage, circumstances: Circumstances) => Hint[];
