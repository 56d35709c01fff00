import type { Form } from "../form.ts";
import { cutsOf, lettersOf, partsOf } from "../spelling/tokens.ts";

/** An email address with its signs in their places, and not inside a longer address. */
export function emailForms(value: string): Form[] {
  const address = /[^\s<>:@]{1,64}@[^\s<>@]+/.exec(value.slice(0, 400))?.[0];
  if (!address) return [];
  const own = cutsOf(partsOf(address));
  const form: Form = {
    key: lettersOf(address),
    accepts(sighting) {
      const cuts = cutsOf(sighting);
      const fits = (cut: number): boolean => {
        const [gap, sign] = [cuts.get(cut) ?? "", own.get(cut) ?? ""];
        const written = gap.replace(/[\s*`~[\](){}]/g, "");
        // Read aloud, the dot in "mara okafor at ..." is often left unsaid.
        return written === sign || (gap === " " && sign !== "@");
      };
      return (
        [...own.keys(), ...cuts.keys()].every(fits) &&
        !/[a-z\d][._+-]?$/i.test(sighting.before) &&
        !/^(?:\d|[.-][a-z\d])/.test(sighting.after)
      );
    },
  };
  return [form];
}
