// One of a sale's payments. It never holds the credential.
import type { Payment } from "../payments.ts";

export interface PaymentRecord extends Payment {
  handlerId: string;
  /** The platform's id for the instrument, and its type. Orders from before format 3 have none. */
  instrument?: { id: string; type: string };
  /** The instrument's place in the completion's request. By default, the first. */
  instrumentIndex?: number;
  giftCard?: { id: string; lastDigits: string };
  /** Absent if it is due at completion. Only those are charged then. */
  dueAt?: number;
  /** The processor's name for it, once it is authorized. */
  reference?: string;
  /** Set if the processor was slow to authorize it: until when it may still do so. */
  answerDueAt?: number;
  captured?: true;
}
