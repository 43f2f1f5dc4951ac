// Members of the gateway's own loyalty program, by their email.
import { z } from "zod";
import { type AdminRoute, json, queryOf } from "./route.ts";

const Entries = z.strictObject({ limit: z.coerce.number().int().min(1).max(1000).default(50) });

export const MEMBER_ROUTES: AdminRoute[] = [
  json("GET", "/members/:id", "view", ({ backOffice, exchange }, email) =>
    backOffice.showMember(email, queryOf(Entries, exchange).limit),
  ),
];
