// A shop that offers invoices, and a customer of it who has linked their account.
import { connect } from "./clients.ts";
import { linkCustomer, linkingWith } from "./customer.ts";
import { startPlatform } from "./platform.ts";
import { BUYER, fullRequest } from "./purchase.ts";
import { startShop } from "./shop.ts";

export const INVOICES = { days: 30, how_to_pay: "By transfer to Test Shop\nAccount <b>12345</b>" };

export const selecting = (selected_term_id, request = fullRequest()) => ({ ...request, payment: { selected_term_id } });

export async function setUpInvoices(settings = {}, options = {}) {
  const platform = await startPlatform();
  const agent = await platform.agent();
  const shop = await startShop({ ...linkingWith(agent), invoices: INVOICES, ...settings }, options);
  const linked = await linkCustomer(shop, agent, BUYER.email);
  const approve = (more = {}) => shop.admin("/approvals/grant", { email: BUYER.email, ...more });

  /** Each has a client of its own, so two can call at once. */
  async function customer(transport = "rest", identity = linked) {
    const client = await connect(shop, transport, agent, identity);
    const create = (body = fullRequest()) => client.ask("create_checkout", { body });
    const update = ({ id }, body) => client.ask("update_checkout", { id, body });
    const complete = ({ id }, body = { payment: {} }) => client.ask("complete_checkout", { id, body });
    const onInvoice = async (request = fullRequest()) => update(await create(request), selecting("invoice", request));
    const order = async (request = fullRequest()) => (await complete(await onInvoice(request))).order;
    const readOrder = ({ id }) => client.ask("get_order", { id });
    const read = ({ id }) => client.ask("get_checkout", { id });
    return { create, read, update, complete, onInvoice, order, readOrder };
  }
  const relinked = async () => customer("rest", await linkCustomer(shop, agent, BUYER.email));
  return { shop, platform, agent, approve, customer, relinked };
}
