// An order's loyalty points, in words.
import type { OrderPointsView } from "@tillgate/admin-api";

export function pointsLines({
  program,
  tier,
  points_name,
  decimal_places = 0,
  earned,
  kept,
}: OrderPointsView): string[] {
  const figure = (steps: number): string =>
    (steps / 10 ** decimal_places).toLocaleString(undefined, { maximumFractionDigits: decimal_places });
  return [
    tier ? `${program}: ${tier.name}` : program,
    ...(points_name ? [`${figure(earned)} ${points_name} earned`] : []),
    ...(kept < earned ? [`${figure(earned - kept)} taken back`] : []),
  ];
}
