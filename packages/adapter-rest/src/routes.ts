// The operations that have a REST route.
import type { Contract } from "@tillgate/protocol";

export type RoutedContract = Contract & Required<Pick<Contract, "route">>;

export function routed(contracts: readonly Contract[]): RoutedContract[] {
  return contracts.filter((contract): contract is RoutedContract => contract.route !== undefined);
}
