// Runs Vendure on loopback, on the empty PostgreSQL database in DATABASE_URL, and prints its URL.
import { createHash } from "node:crypto";
import {
  AddressBasedTaxZoneStrategy,
  bootstrap,
  DefaultLogger,
  DefaultSearchPlugin,
  JobQueueService,
  LogLevel,
  RandomBytesApiKeyStrategy,
} from "@vendure/core";

// The default is bcrypt on every request, which would be most of the tests' time.
const digest = (key) => createHash("sha256").update(key).digest("hex");
const hashingStrategy = { hash: async (key) => digest(key), check: async (key, hash) => digest(key) === hash };

const app = await bootstrap({
  apiOptions: { hostname: "127.0.0.1", port: 0 },
  authOptions: {
    tokenMethod: ["bearer", "api-key"],
    superadminCredentials: { identifier: "staff", password: process.env.STAFF_PASSWORD },
    adminApiKeyStrategy: new RandomBytesApiKeyStrategy({ hashingStrategy }),
  },
  dbConnectionOptions: { type: "postgres", url: process.env.DATABASE_URL, synchronize: true },
  paymentOptions: { paymentMethodHandlers: [] },
  taxOptions: { taxZoneStrategy: new AddressBasedTaxZoneStrategy() },
  logger: new DefaultLogger({ level: LogLevel.Error }),
  plugins: [DefaultSearchPlugin.init({})],
});
await app.get(JobQueueService).start();
console.log(`Serving http://127.0.0.1:${app.getHttpServer().address().port}`);
