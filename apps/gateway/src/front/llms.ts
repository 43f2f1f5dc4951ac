// The front page for a model, in the form that llmstxt.org describes: a title, a summary, notes, and lists of links.
import type { CatalogProduct, Proof, Service } from "@tillgate/operations";
import { releasesOf, searchCatalog } from "@tillgate/protocol";
import { ENGLISH } from "@tillgate/texts";
import type { GatewayConfig } from "../config/load.ts";
import type { Entrance } from "./entrances.ts";
import { offerOf } from "./sample.ts";

const NEEDS: Record<Proof, string> = {
  none: "no proof",
  signed: "a request signed (RFC 9421) with a key of your profile, or credentials from the merchant",
  registered: "a platform that the merchant has registered",
};

/** A title from a product file must not begin a heading, a link or a tag. */
const inline = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/[\\[\]<>`*_]|^#/g, "\\$&")
    .trim();

const link = (name: string, url: string): string =>
  `- [${inline(name)}](${new URL(url).href.replaceAll("(", "%28").replaceAll(")", "%29")})`;

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [`## ${title}`, lines.join("\n")] : [];

function seller({ business: { legal = {}, currency, markets = [] } }: Service): string[] {
  const details = [legal.name, legal.address, legal.email, legal.phone].filter((each) => each !== undefined);
  const elsewhere = markets.map((market) => `, ${market.currency} for ${market.countries.join(" ")}`);
  return [
    ...(details.length > 0 ? [`Seller: ${inline(details.join(", "))}`] : []),
    `Currency: ${currency}${elsewhere.join("")}. The operations give amounts in minor units.`,
  ];
}

function terms(service: Service, { access, handoff }: GatewayConfig): string[] {
  const { served, root } = releasesOf(service.business);
  const handlers = Object.keys(service.profile(root).ucp.payment_handlers);
  return [
    `UCP releases: ${served.map(({ version }) => version).join(", ")}`,
    service.guests
      ? "You may call as a guest, without a UCP profile."
      : 'Name your UCP profile in each call: in the header `UCP-Agent: profile="URL"`, or over MCP in `meta["ucp-agent"].profile`.',
    `Reading the catalog needs ${NEEDS[access.catalog]}. Making a checkout needs ${NEEDS[access.checkout]}.`,
    handoff
      ? "Do not call `complete_checkout`. Give the buyer the checkout's `continue_url`, where they pay the merchant."
      : `Paying needs ${NEEDS[access.complete]}. Its handlers are ${handlers.join(", ")}. The buyer can also pay at the checkout's \`continue_url\`.`,
  ];
}

export function llmsText(
  service: Service,
  config: GatewayConfig,
  entrances: readonly Entrance[],
  products: readonly CatalogProduct[],
): string {
  const { name, description, currency, links } = service.business;
  const sample = products.map((product) => `${inline(product.title)} (${offerOf(product, currency, ENGLISH)})`);
  const search = service.offers(searchCatalog) ? " `search_catalog` has all products." : "";
  const notes = [
    ...seller(service),
    ...(sample.length > 0 ? [`Sells, for example: ${sample.join("; ")}.${search}`] : []),
    ...terms(service, config),
  ];
  const blocks = [
    `# ${inline(name)}`,
    `> ${inline([description, ENGLISH.say("front.intro", { name })].join(" "))}`,
    notes.map((note) => `- ${note}`).join("\n"),
    ...section(
      "Connect",
      entrances.map((entrance) => `${link(entrance.name, service.publicUrl + entrance.path)}: ${entrance.note}`),
    ),
    ...section(
      "Policies",
      links.map(({ type, url }) => link(type.replaceAll("_", " "), url)),
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}
