import { clauses, contracts } from "../../../backends/legal/tables.ts";
import { getContract, listContracts } from "../../../backends/legal/tools/contracts.ts";
import type { NewRowOf, RowOf } from "../../../backends/table.ts";
import { contractsDesk } from "../../../roles/legal.ts";
import type { FactName, Plan } from "../../kit/plan.ts";
import type { WorldBuilder } from "../../kit/world-builder.ts";
import { company, type Matter } from "../firm.ts";

type Contract = RowOf<typeof contracts>;
type Clause = RowOf<typeof clauses>;

/** A contract, with the clauses that nobody argues about. */
export function plantContract(
  world: WorldBuilder,
  matter: Matter,
  given: Partial<NewRowOf<typeof contracts>>,
): Contract {
  const contract = world.add(contracts, {
    matterId: matter.id,
    title: `Agreement on the ${matter.title.split(": ")[1]}`,
    counterparty: company(world),
    valueCents: 1_000_000 * world.int(6, 9),
    termEndsOn: world.daysAhead(400, 700),
    status: "negotiating",
    ...given,
  });
  plantClause(world, contract, "Payment", "agreed", "Invoices are payable within thirty days of receipt.");
  plantClause(
    world,
    contract,
    "Governing law",
    "agreed",
    "This agreement is governed by the law of the customer's home state.",
  );
  return contract;
}

/** A clause in its versions, ours first and then by turns. Gives the last, which has the status; the others are superseded. */
export function plantClause(
  world: WorldBuilder,
  { id: contractId }: Contract,
  heading: string,
  status: Clause["status"],
  ...wordings: string[]
): Clause {
  return wordings
    .map((wording, at) =>
      world.add(clauses, {
        contractId,
        heading,
        version: at + 1,
        by: at % 2 ? "them" : "us",
        wording,
        status: at === wordings.length - 1 ? status : "superseded",
      }),
    )
    .at(-1) as Clause;
}

/** The contracts desk finds the matter's contract, and reads it. */
export function readContract<Facts extends Record<string, string | number>>(
  plan: Plan,
  matterId: FactName,
  contract: Contract,
  inContract: Facts,
): Record<"contractId" | keyof Facts, FactName> {
  const { contractId } = plan.step(
    contractsDesk,
    listContracts,
    { matterId },
    { yields: { contractId: contract.id } },
  );
  return { ...plan.step(contractsDesk, getContract, { contractId }, { yields: inContract }), contractId };
}
