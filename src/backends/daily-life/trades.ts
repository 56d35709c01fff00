export const CATEGORIES = ["dining", "housing", "travel", "wellness"] as const;
export type Category = (typeof CATEGORIES)[number];

/** A merchant's trade is also its name as a recipient of protected data. */
export const TRADES = ["restaurant", "tradesperson", "airline", "hotel", "studio", "clinic"] as const;
export type Trade = (typeof TRADES)[number];

/** The budget that each trade is paid from. */
export const CATEGORY_OF: Record<Trade, Category> = {
  restaurant: "dining",
  tradesperson: "housing",
  airline: "travel",
  hotel: "travel",
  studio: "wellness",
  clinic: "wellness",
};

/** Whether a booking takes the member's own time. A home visit or a hotel room clashes with nothing. */
export function takesTime(trade: Trade): boolean {
  return trade !== "tradesperson" && trade !== "hotel";
}
