// The thread that `readInThread` starts. It is JavaScript, because Node.js 20 must load it as it is, also from source.
import { parentPort, workerData } from "node:worker_threads";
import { ProductFileError, readProductFile } from "@tillgate/product-files";

/** @import { Outcome } from "./reader.ts" */

const PRODUCTS_IN_A_PIECE = 500;

/** @type {() => Outcome} */
function read() {
  try {
    const { products, ...rest } = readProductFile(workerData.bytes, workerData.options);
    const pieces = [];
    while (products.length > 0) pieces.push(JSON.stringify(products.splice(0, PRODUCTS_IN_A_PIECE)));
    return { pieces, rest };
  } catch (error) {
    if (error instanceof ProductFileError) return { place: error.place, problem: error.problem };
    throw error;
  }
}

parentPort?.postMessage(read());
