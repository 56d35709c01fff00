import type { ValueType } from "../formats/policy.ts";
import { type Form, sightingAt } from "./form.ts";
import { rememberRecent } from "./remember-recent.ts";
import { plainView } from "./spelling/plain-view.ts";
import { shortView } from "./spelling/short-view.ts";
import { lettersOf, tokenSpans } from "./spelling/tokens.ts";
import { type View, viewOf } from "./spelling/view.ts";
import { addressForms } from "./types/address.ts";
import { amountForms } from "./types/amount.ts";
import { codeForms, secretForms } from "./types/code.ts";
import { dateForms } from "./types/date.ts";
import { emailForms } from "./types/email.ts";
import { nameForms } from "./types/name.ts";
import { phoneForms } from "./types/phone.ts";
import { literalForm, phraseForms, verbatimForm } from "./types/phrase.ts";

const FORMS: Record<ValueType, (value: string) => Form[]> = {
  id: codeForms,
  card: codeForms,
  amount: amountForms,
  date: dateForms,
  phone: phoneForms,
  email: emailForms,
  name: nameForms,
  address: addressForms,
  secret: secretForms,
  text: phraseForms,
};

const UMLAUTS: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", Ä: "Ae", Ö: "Oe", Ü: "Ue" };

function typedForms(type: ValueType, plain: View): Form[] {
  // Street lines are compared in their abbreviated form alone.
  const forms = type === "address" ? [literalForm(plain.text)] : FORMS[type](plain.text);
  if (forms.length > 0 && type !== "text" && type !== "address") return forms;
  const short = shortView(plain).text;
  return short === plain.text && type !== "address" ? forms : [...forms, ...FORMS[type](short)];
}

/** Whether some form finds the value as it stands. */
function findsItself(forms: Form[], plain: string): boolean {
  const key = lettersOf(plain);
  const tokens = tokenSpans(plain);
  const span = { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
  const sighting = sightingAt(plain, viewOf(plain), span);
  return forms.some((form) => form.reader || (key && form.key === key && form.accepts?.(sighting) !== false));
}

/** The repeats of a task look for the same values, and all tasks for phrases such as "since 2022". */
const recentForms = rememberRecent((key) => {
  const space = key.indexOf(" ");
  return makeForms(key.slice(0, space) as ValueType, key.slice(space + 1));
}, 50_000);

/** The ways to write a value. One that does not parse as its type is matched word for word. */
export function formsOf(type: ValueType, value: string): readonly Form[] {
  return recentForms(`${type} ${value}`);
}

function makeForms(type: ValueType, value: string): Form[] {
  const variants = new Set([value, value.replace(/[äöüÄÖÜ]/g, (it) => UMLAUTS[it] ?? it)]);
  const views = [...variants].map((variant) => plainView(variant.trim()));
  const plain = views[0]?.text ?? "";
  const forms = views.flatMap((view) => typedForms(type, view));
  if (forms.length === 0) forms.push(...views.map(({ text }) => literalForm(text)));
  return !plain || findsItself(forms, plain) ? forms : [...forms, verbatimForm(plain)];
}
