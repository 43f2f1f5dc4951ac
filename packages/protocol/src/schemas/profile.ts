// The shape of a business's profile, and the entries that a platform's shares with it.

export type Jwk = { [member: string]: unknown; kid?: string | undefined };

export interface CapabilityEntry {
  version: string;
  spec?: string;
  schema?: string;
  extends?: string | string[];
  config?: Record<string, unknown>;
}

export interface ServiceEntry {
  version: string;
  spec: string;
  transport: string;
  endpoint?: string;
  schema?: string;
  config?: Record<string, unknown>;
}

export interface PaymentHandlerEntry {
  id: string;
  version: string;
  spec?: string;
  schema?: string;
  available_instruments?: { type: string }[];
  config?: Record<string, unknown>;
}

export interface BusinessProfile {
  ucp: {
    version: string;
    supported_versions?: Record<string, string>;
    services: Record<string, ServiceEntry[]>;
    capabilities: Record<string, CapabilityEntry[]>;
    payment_handlers: Record<string, PaymentHandlerEntry[]>;
    map_order?: Record<string, string[]>;
  };
  keys?: Jwk[];
  signing_keys?: Jwk[];
}
