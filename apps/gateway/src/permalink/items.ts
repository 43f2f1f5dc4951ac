// A permalink's compact item path, such as `sku_1:2,~Z2lkOi8vMQ:1`.
import { isUtf8 } from "node:buffer";
import { isObject, type JsonObject, type LineItemRequest } from "@tillgate/protocol";

const PAIR = /^(?:(?<plain>[\w.-]+)|~(?<encoded>[\w-]+)):(?<quantity>[1-9]\d{0,14})$/;

/** Only the one spelling that encoding the id would give. */
function decoded(encoded: string): string | undefined {
  const bytes = Buffer.from(encoded, "base64url");
  return bytes.toString("base64url") === encoded && isUtf8(bytes) ? bytes.toString() : undefined;
}

function readPair(pair: string): LineItemRequest | undefined {
  const { plain, encoded, quantity } = PAIR.exec(pair)?.groups ?? {};
  const id = encoded === undefined ? plain : decoded(encoded);
  return id === undefined ? undefined : { item: { id }, quantity: Number(quantity) };
}

/**
 * Undefined if any part is malformed. Mail programs percent-encode the separators, and a link takes on a slash from a
 * tool or a comma from its sentence. None of that changes an id.
 */
export function readItems(path: string): LineItemRequest[] | undefined {
  const list = path.replace(/%(3A|2C|7E)/gi, decodeURIComponent).replace(/[,/]{1,2}$/, "");
  const lines = list === "" ? [] : list.split(",").map(readPair);
  return lines.every((line) => line !== undefined) ? lines : undefined;
}

/** The path decides ids and quantities. The query may say what those count, or give the lines where the path has none. */
export function linesOf(items: LineItemRequest[] | undefined, { line_items: queried }: JsonObject): unknown {
  if (items?.length === 0) return queried;
  return items?.map((line, index) => {
    const item = Array.isArray(queried) ? queried[index]?.item : undefined;
    return isObject(item) ? { ...line, item: { ...item, ...line.item } } : line;
  });
}
