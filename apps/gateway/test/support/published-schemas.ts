// Holds answers against UCP's published JSON Schemas, when UCP_SCHEMAS names a folder with one subfolder per release.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect } from "vitest";

const folder = process.env.UCP_SCHEMAS;
const validators = new Map();

export const newAjv = () => addFormats(new Ajv({ strict: false }));

function validatorFor(version) {
  if (validators.has(version)) return validators.get(version);
  const ajv = newAjv();
  const files = readdirSync(join(folder, version), { recursive: true }).filter((file) =>
    /^(schemas|discovery).*json$/.test(file),
  );
  for (const file of files) {
    // Identified by place, because relative references follow the folders and some published ids do not.
    ajv.addSchema({
      ...JSON.parse(readFileSync(join(folder, version, file), "utf8")),
      $id: `https://ucp.dev/${version}/${file}`,
    });
  }
  validators.set(version, ajv);
  return ajv;
}

function schemasOf(kind, { ucp: { version, status }, ...body }) {
  const [isAugust, isJanuary] = [version === "2026-08-25", version === "2026-01-23"];
  // January has no schema for an answer without a resource.
  if (isJanuary && body.messages && !body.id) return [];
  if (status === "error") return [`schemas/${isAugust ? "common" : "shopping"}/types/error_response.json`];
  const extended = (resource, ...extensions) =>
    extensions.map(
      (name) => `schemas/shopping/${name}.json#/$defs/${isJanuary ? resource : `dev.ucp.shopping.${resource}`}`,
    );
  const ap2 = isAugust
    ? ["schemas/common/payment_ap2_mandate.json#/$defs/dev.ucp.shopping.checkout"]
    : extended("checkout", "ap2_mandate");
  const catalog = body.product
    ? "lookup.json#/$defs/get_product"
    : body.pagination
      ? "search.json#/$defs/search"
      : "lookup.json#/$defs/lookup";
  return {
    profile: [
      isAugust
        ? "schemas/profile.json#/$defs/business_schema"
        : "discovery/profile_schema.json#/$defs/business_profile",
    ],
    platform: [
      isAugust
        ? "schemas/profile.json#/$defs/platform_schema"
        : "discovery/profile_schema.json#/$defs/platform_profile",
    ],
    checkout: [...extended("checkout", "fulfillment", "discount", "buyer_consent"), ...(body.ap2 ? ap2 : [])],
    cart: extended("cart", "discount", ...(isAugust ? ["buyer_consent"] : [])),
    catalog: [`schemas/shopping/catalog_${catalog}_response`],
    location: [
      `schemas/common/location_${body.pagination ? "search.json#/$defs/search" : "lookup.json#/$defs/lookup"}_response`,
    ],
    ask: ["schemas/common/ask.json#/$defs/ask_response"],
    order: ["schemas/shopping/order.json"],
  }[kind];
}

/** What each capability of `dev.ucp.common` that the document lists says of it, as [schema, value]. */
function commonChecksOf(ajv, kind, document) {
  const { version, status, capabilities = {} } = document.ucp;
  if (status === "error") return [];
  return Object.entries(capabilities).flatMap(([name, entries]) => {
    const file = `schemas/common/${name.replace("dev.ucp.common.", "").replaceAll(".", "_")}.json`;
    const definitions =
      (name.startsWith("dev.ucp.common.") && ajv.getSchema(`https://ucp.dev/${version}/${file}`)?.schema.$defs) || {};
    if (kind === "profile")
      return definitions[name]?.business_schema ? [[`${file}#/$defs/${name}/business_schema`, entries[0]]] : [];
    const extended = Object.keys(capabilities).filter((parent) => parent !== name && parent in definitions);
    return kind === "platform" ? [] : extended.map((parent) => [`${file}#/$defs/${parent}`, document]);
  });
}

/**
 * Before 2026-08-25, a destination must be `oneOf` a shipping address and a retail location. Whatever is the second
 * is also the first, so none could be valid. They are held against their own schema, and taken out of the checkout.
 */
function withoutRetailLocations(ajv, document) {
  const { version } = document.ucp;
  if (version === "2026-08-25" || !document.fulfillment?.methods) return document;
  const methods = document.fulfillment.methods.map((method) => {
    if (method.type !== "pickup") return method;
    for (const location of method.destinations ?? []) {
      ajv.validate(`https://ucp.dev/${version}/schemas/shopping/types/retail_location.json`, location);
      expect(ajv.errors, `a retail location of ${version}`).toBeNull();
    }
    return { ...method, destinations: [] };
  });
  return { ...document, fulfillment: { ...document.fulfillment, methods } };
}

export function expectConforming(kind, document) {
  expect(JSON.stringify(document), "unset members are left out").not.toMatch(/[:,[]null[,}\]]/);
  if (!folder) return;
  const { version } = document.ucp;
  const ajv = validatorFor(version);
  const held = withoutRetailLocations(ajv, document);
  const own = (schemasOf(kind, document) ?? []).map((schema) => [schema, held]);
  for (const [schema, value] of [...own, ...commonChecksOf(ajv, kind, document)]) {
    ajv.validate(`https://ucp.dev/${version}/${schema}`, value);
    expect(ajv.errors, `${kind} against ${version} ${schema}`).toBeNull();
  }
}
