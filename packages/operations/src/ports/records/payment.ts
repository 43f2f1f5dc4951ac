// One of a sale's payments. It never holds the credential.
import type { Payment } from "../payments.ts";

/** Money that the merchant says has moved outside the gateway. */
export interface Transfer {
  /** YYYY-MM-DD. */
  date: string;
  reference: string;
  /** Negative if it went back to the buyer. */
  amount: number;
}

export interface PaymentRecord extends Payment {
  handlerId: string;
  /** The platform's id for the instrument, and its type. Orders from before format 3 have none. */
  instrument?: { id: string; type: string };
  /** The instrument's place in the completion's request. By default, the first. */
  instrumentIndex?: number;
  giftCard?: { id: string; lastDigits: string };
  /** Set on an invoice, which no processor collects. A sale has at most one. */
  dueAt?: number;
  /** Of an invoice. */
  transfers?: Transfer[];
  /** The processor's name for it, once it is authorized. */
  reference?: string;
  /** Set if the processor was slow to authorize it: until when it may still do so. */
  answerDueAt?: number;
  captured?: true;
}
