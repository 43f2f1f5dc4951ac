// Finds the operation that a method and path name.
import { decodePathSegment, MethodNotAllowed } from "@tillgate/adapter-kit";
import { type Contract, Fault } from "@tillgate/protocol";

export type RoutedContract = Contract & Required<Pick<Contract, "route">>;

export function routed(contracts: readonly Contract[]): RoutedContract[] {
  return contracts.filter((contract): contract is RoutedContract => contract.route !== undefined);
}

const patterns = new Map<string, string[]>();

function segmentsOf(route: string): string[] {
  const segments = patterns.get(route) ?? route.split("/");
  patterns.set(route, segments);
  return segments;
}

export function matchRoute(
  contracts: readonly RoutedContract[],
  method: string,
  path: string,
): { contract: RoutedContract; id: string | undefined } {
  const segments = path.split("/");
  const candidates = contracts.filter(({ route }) => {
    const pattern = segmentsOf(route.path);
    return (
      pattern.length === segments.length &&
      pattern.every((part, at) => (part === "{id}" ? segments[at] : part === segments[at]))
    );
  });
  if (candidates.length === 0)
    throw new Fault("route_not_found", "There is no such route. They are listed in openapi.json.");

  const contract = candidates.find(({ route }) => route.method === (method === "HEAD" ? "GET" : method));
  if (!contract) {
    throw new MethodNotAllowed(
      method,
      candidates.flatMap(({ route }) => (route.method === "GET" ? ["GET", "HEAD"] : route.method)),
    );
  }
  const id = segments[segmentsOf(contract.route.path).indexOf("{id}")];
  return { contract, id: id === undefined ? undefined : decodePathSegment(id) };
}
