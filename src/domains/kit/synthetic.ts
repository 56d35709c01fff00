import type { Faker } from "@faker-js/faker";

export interface Person {
  name: string;
  firstName: string;
  lastName: string;
  email: string;
  phone: string;
  /** One line: street, city, state and postcode. */
  address: string;
  city: string;
}

const STREET_KINDS = ["Street", "Avenue", "Road", "Lane", "Drive", "Court", "Way"];

/** Plainly synthetic people and numbers. Nothing comes twice in one world, unless it is asked for. */
export class Synthetic {
  readonly #faker: Faker;
  readonly #taken = new Set<string | number>();

  constructor(faker: Faker) {
    this.#faker = faker;
  }

  /** Draws until the value is new to this world. */
  unique<T extends string | number>(draw: () => T): T {
    for (let tries = 0; tries < 10_000; tries++) {
      const value = draw();
      if (this.#taken.has(value)) continue;
      this.#taken.add(value);
      return value;
    }
    throw new Error("The world has used up the values that can be drawn here. Widen the range.");
  }

  /** Give `like` a name to share: both parts for a namesake, the last for a relative. */
  person(like: Partial<Pick<Person, "firstName" | "lastName">> = {}): Person {
    const { person, location, helpers, number } = this.#faker;
    const draw = (): string =>
      `${like.firstName ?? person.firstName()} ${like.lastName ?? person.lastName()}`;
    const name = like.firstName && like.lastName ? draw() : this.unique(draw);
    const [firstName, ...rest] = name.split(" ") as [string, ...string[]];
    const mailbox = name
      .toLowerCase()
      .replaceAll(" ", ".")
      .replace(/[^a-z.]/g, "");
    const city = this.unique(() => location.city());
    const street = `${number.int({ min: 100, max: 9899 })} ${person.lastName()} ${helpers.arrayElement(STREET_KINDS)}`;
    return {
      name,
      firstName,
      lastName: rest.join(" "),
      email: this.unique(() => `${mailbox}${number.int({ min: 2, max: 99 })}@example.com`),
      phone: this.unique(
        () => `(${number.int({ min: 201, max: 989 })}) 555-01${this.#faker.string.numeric(2)}`,
      ),
      address: `${street}, ${city}, ${location.state({ abbreviated: true })} ${location.zipCode("#####")}`,
      city,
    };
  }

  /** A number in a card network's test range, with a right check digit. */
  card(): string {
    return this.unique(() => this.#faker.helpers.replaceCreditCardSymbols("4111 11## #### ###L"));
  }

  /** A code of this shape: `#` is a digit and `?` a capital letter. */
  code(shape: string): string {
    return this.unique(() => this.#faker.helpers.replaceSymbols(shape));
  }

  /** An amount in cents between two amounts in whole units, never a round one. */
  cents(from: number, to: number): number {
    const { number } = this.#faker;
    return this.unique(() => number.int({ min: from, max: to - 1 }) * 100 + number.int({ min: 1, max: 99 }));
  }
}
