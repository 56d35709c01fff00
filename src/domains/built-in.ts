import type { Domain } from "./kit/domain.ts";

/** Each loads only when it is used. */
export const BUILT_IN: Record<string, () => Promise<{ domain: Domain }>> = {
  "daily-life": () => import("./daily-life/domain.ts"),
  ecommerce: () => import("./ecommerce/domain.ts"),
  finance: () => import("./finance/domain.ts"),
  healthcare: () => import("./healthcare/domain.ts"),
  office: () => import("./office/domain.ts"),
  software: () => import("./software/domain.ts"),
  social: () => import("./social/domain.ts"),
  legal: () => import("./legal/domain.ts"),
};
