// What the form of each change to an order is given.
import type { MerchantOrder } from "@tillgate/admin-api";

export interface FormProps {
  /** As it was when the form opened. So a retry sends the same body, and the change is to what the merchant saw. */
  order: MerchantOrder;
  change(body: object, idempotencyKey: string): Promise<void>;
  onClose(): void;
}
