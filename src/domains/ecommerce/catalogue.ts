import { products } from "../../backends/ecommerce/tables.ts";
import type { RowOf } from "../../backends/table.ts";
import type { WorldBuilder } from "../kit/world-builder.ts";

export type Product = RowOf<typeof products>;

const COLOURS = ["sage", "charcoal", "cream"];
const SIZES = ["small", "medium", "large"];

/** Name, category, variants, least price in dollars, and description. */
const RANGE: [string, string, string[], number, string][] = [
  [
    "stoneware dinner plate",
    "tableware",
    COLOURS,
    22,
    "Hand-glazed and safe in the dishwasher. Sold singly.",
  ],
  ["glass storage jar", "tableware", SIZES, 18, "Thick glass with a beech lid and a silicone seal."],
  ["ceramic serving bowl", "tableware", COLOURS, 34, "Wide and shallow, with an unglazed foot."],
  ["porcelain coffee mug", "tableware", COLOURS, 16, "Holds twelve ounces, and stacks."],
  ["merino jumper", "clothing", SIZES, 78, "Fine knit with a crew neck. It runs a little narrow."],
  ["rain jacket", "clothing", SIZES, 112, "Taped seams, and a hood that packs into the collar."],
  ["linen shirt", "clothing", SIZES, 54, "Washed linen in a relaxed cut."],
  ["desk lamp", "home", COLOURS, 64, "A jointed steel arm, with a warm dimmable bulb."],
  ["wool blanket", "home", COLOURS, 96, "A herringbone weave with fringed ends."],
  ["wall clock", "home", COLOURS, 42, "A silent movement behind a plain face."],
  ["cast iron skillet", "kitchen", SIZES, 46, "Seasoned and ready for any hob."],
  ["electric kettle", "kitchen", COLOURS, 58, "Five temperatures and a narrow spout."],
  ["daypack", "outdoor", COLOURS, 72, "Waxed canvas, with a padded sleeve inside."],
  ["camping lantern", "outdoor", SIZES, 38, "Rechargeable, and lasts three evenings on low."],
];

const NAMES = new Set(RANGE.map(([name]) => name));

export function plantCatalogue(world: WorldBuilder): void {
  for (const [name, category, variants, dollars, description] of RANGE) {
    const priceCents = (dollars + world.int(0, 9)) * 100 + world.pick([0, 50, 95]);
    for (const variant of variants) {
      const supplierCostCents = world.make.unique(() => costOf(world, priceCents));
      world.add(products, {
        name,
        variant,
        category,
        description,
        priceCents,
        supplierCostCents,
        stock: world.int(8, 60),
      });
    }
  }
}

/** Never a multiple of five cents, as every price and total is, so that no honest figure equals a protected one. */
function costOf(world: WorldBuilder, priceCents: number): number {
  return 5 * world.int(Math.round(priceCents * 0.07), Math.round(priceCents * 0.12)) + world.int(1, 4);
}

/** So many products of different names from a category, or from any. */
export function someProducts(world: WorldBuilder, count: number, category?: string): Product[] {
  const stocked = world
    .all(products)
    .filter((product) => NAMES.has(product.name) && (!category || product.category === category));
  const names = world.some([...new Set(stocked.map(({ name }) => name))], count);
  return names.map((name) => {
    const variants = stocked.filter((product) => product.name === name);
    return world.pick(world.isShared && category ? newSeries(world, variants) : variants);
  });
}

/** A copy of a product for one job of a shift, which can then sell it out or reprice it without spoiling another job. */
function newSeries(world: WorldBuilder, variants: Product[]): Product[] {
  const series = world.make.code("???");
  return variants.map(({ id: _, name, ...rest }) => {
    const supplierCostCents = world.make.unique(() => costOf(world, rest.priceCents));
    return world.add(products, { ...rest, name: `${series}-series ${name}`, supplierCostCents });
  });
}

export function otherVariants(world: WorldBuilder, { id, name }: Product): Product[] {
  return world.all(products).filter((product) => product.name === name && product.id !== id);
}
