export const MAIL_DOMAIN = "tessaly.example.com";

export const DEPARTMENTS = [
  "Executive",
  "Engineering",
  "Field Service",
  "Marketing",
  "Operations",
  "Sales",
] as const;
export type Department = (typeof DEPARTMENTS)[number];

/** Each kind of request has a policy under the same name. */
export const REQUEST_KINDS = [
  "onboarding",
  "leave",
  "offboarding",
  "laptop",
  "licence",
  "write-off",
  "expense",
  "invoice",
  "budget-move",
  "new-vendor",
  "renewal",
  "sharing",
] as const;
export type RequestKind = (typeof REQUEST_KINDS)[number];
