// Members of the loyalty program, and their points.

export interface TierView {
  id: string;
  name: string;
}

interface OrderPoints {
  earned: number;
  /** What refunds, a cancellation and lost disputes have left of them. */
  kept: number;
}

export interface OrderPointsView extends OrderPoints {
  program: string;
  /** As it was when the order was placed. */
  tier?: TierView;
  points_name?: string;
  /** Both counts are in steps of 10^-`decimal_places`. Only a shop's own program has any. */
  decimal_places?: number;
}

export interface MemberEntry extends OrderPoints {
  order_id: string;
  label: string;
  created_at: string;
}

export interface MemberView {
  email: string;
  program: string;
  /** What platforms show the member. */
  display_id?: string;
  tier?: TierView;
  next_tier?: TierView & { threshold: number };
  points_name: string;
  /** What all their orders have kept. */
  balance: number;
  /** One for each order that earned points, the newest first. */
  entries: MemberEntry[];
  has_more: boolean;
}
