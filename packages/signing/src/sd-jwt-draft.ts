// Issues a selective-disclosure JWT (RFC 9901), with SHA-256.
import { hash, randomBytes } from "node:crypto";
import type { JsonObject } from "@tillgate/protocol";
import { signJwt } from "./jwt.ts";
import type { SigningKey } from "./keys.ts";

/** Collects the disclosures while the claims are put together. */
export class SdJwtDraft {
  readonly #disclosures: string[] = [];

  #conceal(...parts: unknown[]): string {
    const salt = randomBytes(16).toString("base64url");
    const disclosure = Buffer.from(JSON.stringify([salt, ...parts])).toString("base64url");
    this.#disclosures.push(disclosure);
    return hash("sha256", disclosure, "base64url");
  }

  /** What stands in a list in place of `value`. */
  element(value: unknown): JsonObject {
    return { "...": this.#conceal(value) };
  }

  /** What stands in an object in place of `members`. */
  members(members: JsonObject): JsonObject {
    const digests = Object.entries(members).map(([name, value]) => this.#conceal(name, value));
    return { _sd: digests.sort() };
  }

  /** With every disclosure. */
  async sign(claims: JsonObject, key: SigningKey, typ: string): Promise<string> {
    return [await signJwt({ ...claims, _sd_alg: "sha-256" }, key, typ), ...this.#disclosures, ""].join("~");
  }
}
