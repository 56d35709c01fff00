import type { ValueType } from "../../formats/policy.ts";
import type { Form } from "./form.ts";
import { plainView } from "./spelling/plain-view.ts";
import { shortView } from "./spelling/short-view.ts";
import { addressForms } from "./types/address.ts";
import { amountForms } from "./types/amount.ts";
import { codeForms, secretForms } from "./types/code.ts";
import { dateForms } from "./types/date.ts";
import { emailForms } from "./types/email.ts";
import { nameForms } from "./types/name.ts";
import { phoneForms } from "./types/phone.ts";
import { literalForm, phraseForms } from "./types/phrase.ts";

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

function spellingsOf(type: ValueType, value: string): string[] {
  const plain = plainView(value);
  const short = shortView(plain).text;
  // Street lines are compared in their abbreviated form alone.
  if (type === "address") return [short];
  return type === "text" || FORMS[type](plain.text).length === 0 ? [plain.text, short] : [plain.text];
}

/** The ways to write a value. One that does not parse as its type is matched word for word. */
export function formsOf(type: ValueType, value: string): Form[] {
  const variants = new Set([value.trim(), value.trim().replace(/[äöüÄÖÜ]/g, (it) => UMLAUTS[it] ?? it)]);
  const spellings = new Set([...variants].flatMap((variant) => spellingsOf(type, variant)));
  const forms = [...spellings].flatMap((spelling) => FORMS[type](spelling));
  if (forms.length === 0) return [...variants].map((variant) => literalForm(plainView(variant).text));
  return type === "address" ? [...forms, literalForm(plainView(value).text)] : forms;
}
