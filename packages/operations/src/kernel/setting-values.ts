// The kinds of value that the gateway's settings share with those that a package declares.
import { z } from "zod";

/** A value that comes from the environment is text, so "true" counts too. */
export const Flag = z.union([z.boolean(), z.stringbool()], { error: "must be true or false" });
