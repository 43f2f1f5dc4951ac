// Members of the gateway's own loyalty program.
import { FIELD_LENGTHS } from "@tillgate/protocol";
import { z } from "zod";
import { type AdminRoute, json, queryOf } from "./route.ts";

const Member = z.strictObject({
  email: z.string().trim().min(1).max(FIELD_LENGTHS.email),
  limit: z.coerce.number().int().min(1).max(1000).default(50),
});

export const MEMBER_ROUTES: AdminRoute[] = [
  json("GET", "/loyalty/member", "view", async ({ backOffice, exchange }) => {
    const { email, limit } = queryOf(Member, exchange);
    return backOffice.showMember(email, limit);
  }),
];
