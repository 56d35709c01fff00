import { defineConfig } from "fenceline/authoring";
import { lateOrderCredit } from "./late-order-credit.ts";
import { library } from "./library/domain.ts";

export default defineConfig({
  workflows: { ecommerce: [lateOrderCredit] },
  domains: [library],
});
