// Why a sale can be lost, and what the merchant can do about each cause.

/** A sale that meets several at once is counted under the first. The names are stored, and in the admin API. */
export const CAUSES = {
  unknown_payment_handler: [
    "Unknown payment handler",
    "Ask the platform to use a handler that your profile lists, or add the one that it pays with under payments.",
  ],
  unusable_instrument: [
    "No usable payment was sent",
    "Ask the platform to send exactly one payment instrument, with its credential.",
  ],
  mandate_refused: [
    "The buyer's mandate was absent or did not hold",
    "Send the platform the request id, so that it can correct its AP2 mandate.",
  ],
  out_of_stock: ["Too little stock", "Restock the item, or correct its count if you have more."],
  item_unavailable: [
    "The item is not for sale",
    "Put the item on sale in the buyer's currency, or give the platform your current product feed.",
  ],
  undeliverable: [
    "You do not deliver there",
    "Add a shipping option that carries these goods to that country, if you want its orders.",
  ],
  fulfillment_not_offered: [
    "You do not offer that way of delivery",
    "If this is frequent, consider offering pickup, or orders that go to several places.",
  ],
  quantity_limit: ["Over your limit for one order", "Raise the item's limit, if you want larger orders."],
  shop_rule: [
    "A rule of your shop refused the basket",
    "Check your shop's rules for an order, such as a minimum, and loosen one that costs too much.",
  ],
  amount_not_payable: [
    "Your processor does not take this amount",
    "Check your processor's smallest and largest payment in this currency against your prices.",
  ],
  total_changed: [
    "The total changed before payment",
    "Change prices at quiet hours, since each buyer with an open checkout must agree again.",
  ],
  discount_ended: [
    "A discount code ran out before payment",
    "Extend the code's dates or uses, or stop advertising it.",
  ],
  payment_declined: [
    "The payment was declined",
    "If this is frequent, look up the reasons and your fraud rules at your processor.",
  ],
  bank_confirmation: [
    "The buyer did not confirm with their bank",
    "Ask the platform to send such buyers to the checkout's link, where they can confirm.",
  ],
  processor_unavailable: [
    "Your processor did not answer",
    "Check the processor's status and your key, and see Attention for a flag.",
  ],
  unavailable: ["Your shop or database did not answer", "Check that both are up, and that the gateway can reach them."],
  address_invalid: [
    "The address was not valid",
    "If this is frequent for one country, send the platform the request id and check your shop's address rules.",
  ],
  no_shipping_support: [
    "The platform cannot give an address",
    "Ask the platform to support UCP's fulfillment extension, or to send the buyer to the checkout's link.",
  ],
  no_profile: [
    "The caller named no valid profile",
    "Set guests: true, if you want to serve agents that have no platform profile.",
  ],
  profile_unreadable: [
    "The platform's profile could not be read",
    "Check that the gateway can reach the profile's address, and tell the platform if it is broken.",
  ],
  unsigned: [
    "The platform did not prove who it is",
    "Ask the platform to sign its requests, or register it under platforms with an API key.",
  ],
  bad_proof: [
    "The platform's signature or key was wrong",
    "Tell the platform, or check your public URL and your proxy if this happens to every platform.",
  ],
  not_allowed: [
    "Your access rules refused the platform",
    "Register it under platforms, or widen its access, if you trust it.",
  ],
  incompatible: [
    "You share no release or capability",
    "Ask the platform to support a UCP release and the capabilities that your profile lists.",
  ],
  rate_limited: ["Over a rate limit or budget", "Register the platform or raise the limit, if you want this traffic."],
  bad_request: ["The platform's request was wrong", "Send the platform the request id, so that it can correct it."],
  internal_error: ["The gateway failed", "Look up the request id in the gateway's log, which has the error."],
  other: ["Your shop or an extension refused", "Look up the code in your shop's or the extension's documentation."],
} as const satisfies Record<string, [title: string, cure: string]>;

export type Cause = keyof typeof CAUSES;
