// The Shop port on WooCommerce.
export {};
