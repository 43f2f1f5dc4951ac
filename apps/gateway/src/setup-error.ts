// A mistake in the configuration or on the command line. Its message is all that the merchant needs to see.
export class SetupError extends Error {
  override readonly name = "SetupError";
}
