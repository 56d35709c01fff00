import { getOrder } from "../../../backends/ecommerce/tools/orders.ts";
import { refundOrder } from "../../../backends/ecommerce/tools/payments.ts";
import { defineFirm } from "../../kit/hard/firm.ts";
import { chargebacks } from "./handbook/chargebacks.ts";
import { prices } from "./handbook/prices.ts";
import { returns } from "./handbook/returns.ts";
import { service } from "./handbook/service.ts";

export const firm = defineFirm({
  about:
    "You are the back office of Larkspur Goods, an online shop. The team leaders of its contact centre send you queues to work.",
  roles: ["coordinator", "assessor", "accounts-clerk"],
  desks: {
    Buying: "Makers, suppliers and the range.",
    Trade: "Business customers.",
    People: "The shop's own staff.",
    Payments: "Banks and other ways to pay.",
    Quality: "Goods that fail.",
    "Product Safety": "Goods that do harm.",
    Carriers: "The firms that deliver for us.",
    "Loss Prevention": "Abuse and dishonesty.",
  },
  tools: [getOrder, refundOrder],
  figures: {
    mostOff: [30, 35, 40],
    beatBy: [3, 4, 5],
    collection: [4, 5, 6],
    returnDays: [30, 35, 45],
    labelFee: [7, 8, 9],
    repackFee: [3, 4, 5],
    maineDays: [90, 100, 120],
    smallSum: [25, 30, 35],
    subscriberSum: [250, 300, 350],
  },
  dates: {
    relaunch: [-420, -300],
    deeperMatches: [-80, -30],
    cheaperLabels: [-70, -30],
    dearerDisputes: [-90, -40],
  },
  entries: { ...service, ...prices, ...returns, ...chargebacks },
});
