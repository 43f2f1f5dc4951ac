// Sends email, to buyers and to the merchant.
export interface Email {
  to: string;
  subject: string;
  /** Plain text, so nothing that a buyer or a product file says can become markup. */
  text: string;
}

export interface Mailer {
  /** `id` is the same each time one email is tried. Throws unless the email has been accepted. */
  send(id: string, email: Email): Promise<void>;
  /** Deletes the mailer's own copy, if it keeps one. */
  forget?(id: string): Promise<void>;
}

/** The server works, and will not take mail for this recipient. */
export class AddressRefused extends Error {
  readonly isPermanent: boolean;

  constructor(message: string, isPermanent: boolean) {
    super(message);
    this.isPermanent = isPermanent;
  }
}
