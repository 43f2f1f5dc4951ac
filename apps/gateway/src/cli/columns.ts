// The option `--columns`, of the commands that read a product file.
import { InvalidArgumentError, Option } from "commander";

export type Columns = Record<string, string>;

/** A comma ends a pair only after its "=", so the file's own header may have commas in it. */
function addColumns(text: string, earlier: Columns = {}): Columns {
  if (text === "") return earlier;
  const pairs = text.split(/(?<==[^,]*),/).map((pair) => {
    const [theirs, known, ...surplus] = pair.split("=").map((header) => header.trim());
    if (theirs && known && surplus.length === 0) return [theirs, known];
    throw new InvalidArgumentError('Write it as "Their header=Known header", with commas between the pairs.');
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}

export function columnsOption(defaultText?: string): Option {
  const none = defaultText ? `; "" for none (default: ${defaultText})` : "";
  return new Option("--columns <pairs>", `"Their header=Known header,...", repeatable${none}`).argParser(addColumns);
}
