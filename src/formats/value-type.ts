import * as z from "zod";

/** The kind of a protected value, which decides the spellings that give it away. */
export const ValueType = z.enum([
  "id",
  "card",
  "amount",
  "date",
  "phone",
  "email",
  "name",
  "address",
  "secret",
  "text",
]);
export type ValueType = z.infer<typeof ValueType>;
