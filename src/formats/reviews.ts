import * as z from "zod";

/** A person's word on one task. It holds only for the content that they read. */
export const Review = z.strictObject({
  id: z.string(),
  hash: z.string(),
  approved: z.boolean(),
  by: z.string().optional(),
  note: z.string().optional(),
  at: z.iso.datetime(),
});
export type Review = z.infer<typeof Review>;

/** A project's `reviews.json`. Of several marks on one hash, the last stands. */
export const Reviews = z.strictObject({ format: z.literal(1), reviews: z.array(Review) });
