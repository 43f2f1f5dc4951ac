// The buyer and the address of a test purchase.

export const TEST_BUYER = { email: "buyer@example.com", first_name: "Test", last_name: "Buyer" };

export const TEST_ADDRESS = {
  street_address: "1 Test Street",
  address_locality: "Albany",
  address_region: "NY",
  postal_code: "12207",
  address_country: "US",
};
