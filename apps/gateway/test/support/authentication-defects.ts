// What a business may get wrong in payment authentication, as rows of `DEFECTS`.
import { THREE_DS_CHALLENGE } from "@tillgate/protocol";
import { editing, replying, when } from "./proxy.ts";

const ACTIONS = {
  [THREE_DS_CHALLENGE]: [{ id: "1", config: { payment_instrument_id: "card", url: "https://shop.example" } }],
};

const inAction = (edit) =>
  when(
    /\/complete /,
    editing(({ actions }) => edit(actions[THREE_DS_CHALLENGE][0].config)),
  );
const withAction = editing((checkout) => (checkout.actions = ACTIONS));
const unframable = replying((reply) => ({
  ...reply,
  headers: { ...reply.headers, "content-security-policy": "frame-ancestors 'none'" },
}));

export const AUTHENTICATION_DEFECTS = [
  ["authentication.action", "fail", inAction((config) => (config.payment_instrument_id = "other")), /"other"/],
  ["authentication.action", "fail", inAction((config) => (config.url = "javascript:alert(1)")), /https/],
  ["authentication.page", "warn", when(/^GET \/ucp\/actions/, unframable), /frame it/],
  ["authentication.cancel", "fail", when(/\/cancel /, withAction), /still has an action/],
  ["authentication.negotiated", "fail", when(/\/complete /, withAction), /not negotiated/],
];
