// What an extension is built with.
import { Failure, implement, notFound, sessionExtension } from "@tillgate/operations";
import { defineContract, errorMessage, warningMessage } from "@tillgate/protocol";
import { z } from "zod";

/** Handed to each module, which therefore needs no imports and works wherever Tillgate is installed. */
export const KIT = { z, defineContract, implement, sessionExtension, Failure, notFound, errorMessage, warningMessage };

export type ExtensionKit = typeof KIT;
