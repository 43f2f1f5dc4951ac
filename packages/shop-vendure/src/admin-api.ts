// Vendure's Admin API under an API key, and what is learned about the server once.
import { exponentOf } from "@tillgate/protocol";
import { type ConnectorContext, remoteApi, unreachable } from "@tillgate/shop-remote";
import type { VendureSettings } from "./settings.ts";

const PERMISSIONS = "ReadCatalog, ReadCountry, ReadCustomer, CreateOrder, ReadOrder, UpdateOrder and DeleteOrder";
const NO_CHANNEL = "Vendure has no channel with the token in shop.channel.";
const LARGEST_SERIAL = 2 ** 31 - 1;

/** The members that a mutation's result has when Vendure declines it. */
export interface Verdict {
  errorCode?: string;
}
export const VERDICT = "... on ErrorResult { errorCode }";

export interface Vendure {
  currency: string;
  /** Throws `unavailable` on any GraphQL error. Only a query is repeated. */
  ask<Data>(document: string, variables?: object): Promise<Data>;
  /** Vendure keeps one precision for all currencies, so ¥5 is 500 by default. Rounds half up. */
  minorUnits(amount: number): number;
  /** PostgreSQL fails a whole query over one id of the wrong form, and MySQL reads "1x" as 1. */
  isId(text: string): boolean;
}

interface Answer {
  data?: unknown;
  errors?: { message: string; path?: string[]; extensions?: { code?: string } }[];
}

interface Server {
  activeChannel: { id: string; code: string; token: string; availableCurrencyCodes: string[] };
  globalSettings: { serverConfig: { moneyStrategyPrecision: number } };
}

export const misconfigured = (advice: string): Error => unreachable(new Error(advice));

function adviceOn({ message, path = [], extensions }: NonNullable<Answer["errors"]>[number]): string {
  switch (extensions?.code) {
    case "FORBIDDEN":
    case "UNAUTHORIZED":
      return (
        `Vendure refused shop.token at "${path.join(".")}". It must be an API key with ${PERMISSIONS} ` +
        'in the channel, and authOptions.tokenMethod must include "api-key".'
      );
    case "CHANNEL_NOT_FOUND":
      return NO_CHANNEL;
    case "GRAPHQL_VALIDATION_FAILED":
      return `shop.url and shop.api_path must lead to the Admin API of Vendure 3.8: ${message}`;
    default:
      // Other messages may quote the buyer's data.
      return `Vendure failed at "${path.join(".")}" with ${extensions?.code}. See its own log.`;
  }
}

function idCheckLike(sample: string): Vendure["isId"] {
  if (/^\d+$/.test(sample)) return (text) => /^[1-9]\d*$/.test(text) && Number(text) <= LARGEST_SERIAL;
  const uuid = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
  return (text) => (uuid.test(sample) ? uuid : /^[\w-]{1,64}$/).test(text);
}

function rescale(amount: number, fromPlaces: number, toPlaces: number): number {
  const divisor = 10n ** BigInt(fromPlaces);
  return Number((BigInt(amount) * 10n ** BigInt(toPlaces) + divisor / 2n) / divisor);
}

/** Connects on first use, and again after a failure. */
export function connection(settings: VendureSettings, context: ConnectorContext): () => Promise<Vendure> {
  const { currency } = context;
  const call = remoteApi(settings.url, context);
  const headers = { "vendure-api-key": settings.token, ...(settings.channel && { "vendure-token": settings.channel }) };

  async function post<Data>(path: string, query: string, variables?: object): Promise<Data> {
    const repeatable = !query.startsWith("mutation");
    const { status, json } = await call({ method: "POST", path, headers, body: { query, variables }, repeatable });
    const { data, errors: [error] = [] } = (json ?? {}) as Answer;
    if (error) throw misconfigured(adviceOn(error));
    if (!data) throw misconfigured(`shop.url and shop.api_path do not lead to Vendure's Admin API (HTTP ${status}).`);
    return data as Data;
  }

  async function connect(): Promise<Vendure> {
    const { activeChannel, globalSettings } = await post<Server>(
      settings.api_path,
      "{ activeChannel { id code token availableCurrencyCodes } globalSettings { serverConfig { moneyStrategyPrecision } } }",
    );
    // A server with one channel takes any token.
    if (settings.channel && settings.channel !== activeChannel.token) throw misconfigured(NO_CHANNEL);
    if (!activeChannel.availableCurrencyCodes.includes(currency)) {
      throw misconfigured(`Add ${currency} to Vendure's channel "${activeChannel.code}", or change business.currency.`);
    }
    return {
      currency,
      ask: (document, variables) => post(`${settings.api_path}?currencyCode=${currency}`, document, variables),
      minorUnits: (amount) => rescale(amount, globalSettings.serverConfig.moneyStrategyPrecision, exponentOf(currency)),
      isId: idCheckLike(activeChannel.id),
    };
  }

  let connected: Promise<Vendure> | undefined;
  return () => {
    connected ??= connect().catch((error: unknown) => {
      connected = undefined;
      throw error;
    });
    return connected;
  };
}
