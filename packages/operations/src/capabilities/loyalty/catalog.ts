// Loyalty in the catalog. Member prices are put into one caller's finished answer, so no cache ever holds them.
import {
  type CatalogNarrowing,
  LoyaltyMembers,
  type Message,
  type PriceRange,
  type ProductAnswer,
  priceOfMeasure,
  type UnitPrice,
  type VariantAnswer,
} from "@tillgate/protocol";
import { answerExtension } from "../../kernel/extensions.ts";
import type { Extension } from "../../kernel/runtime.ts";
import type { Membership } from "../../ports/loyalty.ts";
import type { Measure } from "../../ports/sale.ts";
import { memberPrice } from "../../sale/member-prices.ts";
import { standingOf } from "./memberships.ts";
import { pointsFor } from "./points.ts";
import { claimMessages, presentMemberships } from "./present.ts";

type Price = VariantAnswer["price"];

/** `get_product` answers with one, and the others with a list. */
interface Found {
  product?: ProductAnswer;
  products?: ProductAnswer[];
}

const measureOf = ({ unit, scale = 0, value }: UnitPrice["measure"]): Measure => ({ code: unit, scale, value });

function atMemberPrices(product: ProductAnswer, memberships: readonly Membership[]): ProductAnswer {
  const reduced = ({ amount, currency }: Price): Price => ({
    amount: memberships.reduce((price, { discount }) => memberPrice(price, discount), amount),
    currency,
  });
  function variantOf(variant: VariantAnswer): VariantAnswer {
    const { unit_price: unit, list_price = variant.price } = variant;
    const price = reduced(variant.price);
    if (price.amount === variant.price.amount) return variant;
    const unit_price = unit && {
      ...unit,
      amount: priceOfMeasure(price.amount, measureOf(unit.measure), measureOf(unit.reference)),
    };
    return { ...variant, price, list_price, unit_price };
  }
  const { price_range: regular, list_price_range = regular, variants } = product;
  const price_range: PriceRange = { min: reduced(regular.min), max: reduced(regular.max) };
  if (price_range.max.amount === regular.max.amount) return product;
  return { ...product, price_range, list_price_range, variants: variants.map(variantOf) };
}

/** A forecast is for one purchase, so an answer has one only if it is about one item. */
function featuredIn({ product, products = [] }: Found): VariantAnswer | undefined {
  const variants = products.flatMap((each) => each.variants);
  return product?.variants[0] ?? (variants.length === 1 ? variants[0] : undefined);
}

export const inCatalog: Extension = answerExtension<CatalogNarrowing, LoyaltyMembers, Found>({
  response: LoyaltyMembers,
  async addTo({ product, products }, { request, caller, runtime }) {
    const { eligibility: claims = [], language } = request?.context ?? {};
    const wording = runtime.texts.in(language, caller?.acceptLanguage);
    const standing = await standingOf(runtime, { customer: caller?.customer, claims, language: wording.language });
    if (!standing) return {};
    const { memberships = [] } = standing;
    const found: Found = {
      product: product && atMemberPrices(product, memberships),
      products: products?.map((each) => atMemberPrices(each, memberships)),
    };
    const price = featuredIn(found)?.price;
    const benefits = memberships.flatMap(({ claim, name, discount }): Message | [] => {
      if (!discount) return [];
      const content = wording.say("loyalty.member_prices", { program: name });
      return { type: "info", code: "eligibility_benefit", path: `$.loyalty['${claim}']`, content };
    });
    return {
      members: {
        ...(product ? { product: found.product } : { products: found.products }),
        ...presentMemberships(memberships, ({ points }) => price && pointsFor(points, price.amount, price.currency)),
      },
      messages: [...claimMessages(standing, claims, wording), ...benefits],
    };
  },
});
