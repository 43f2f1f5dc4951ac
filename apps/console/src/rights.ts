// What the person who has signed in may do. It only hides buttons: the gateway is what refuses.
import type { Role, ShopView } from "@tillgate/admin-api";

export const ROLES: Role[] = ["view", "fulfil", "manage"];

export const may = ({ role }: ShopView, least: Role): boolean => ROLES.indexOf(role) >= ROLES.indexOf(least);
