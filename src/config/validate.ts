import { closest } from "fastest-levenshtein";
import * as z from "zod/mini";
import { isTable, type Table } from "../table.ts";
import { type Config, configSchema } from "./schema.ts";

type Warn = (message: string) => void;

/** Keeps what fits the schema, and warns of each key, value or list item that does not. */
export function validateConfig(table: Table, tableName: string, warn: Warn): Config {
  return configSchema.parse(validEntries(table, configSchema.shape, tableName, warn));
}

function validEntries(table: Table, shape: z.core.$ZodShape, tableName: string, warn: Warn): Table {
  const valid: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(table)) {
    const field = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (!(field instanceof z.ZodMiniOptional)) {
      const hint = didYouMean(key, Object.keys(shape));
      warn(`unknown key ${JSON.stringify(key)} in [${tableName}] is skipped.${hint}`);
      continue;
    }
    const schema = field.def.innerType;
    const where = `${key} in [${tableName}]`;
    if (schema instanceof z.ZodMiniObject && isTable(value)) {
      valid[key] = validEntries(value, schema.shape, `${tableName}.${key}`, warn);
    } else if (schema instanceof z.ZodMiniArray && Array.isArray(value)) {
      valid[key] = value.filter((item) => fits(item, schema.def.element, `each item of ${where}`, warn));
    } else if (fits(value, schema, where, warn)) {
      valid[key] = value;
    }
  }
  return valid;
}

function fits(value: unknown, schema: z.core.$ZodType, where: string, warn: Warn): boolean {
  const [issue] = z.safeParse(schema, value).error?.issues ?? [];
  if (issue === undefined) return true;
  const misspelt = issue.code === "invalid_value" && typeof value === "string";
  const hint = misspelt ? didYouMean(value, issue.values.map(String)) : "";
  warn(`${where} must be ${issue.message}, so ${JSON.stringify(value)} is skipped.${hint}`);
  return false;
}

function didYouMean(written: string, names: readonly string[]): string {
  const word = written.toLowerCase();
  // By edit distance alone, part of a long name would be nearest to any short one.
  const longer = names.filter((name) => name.includes(word));
  return ` Did you mean "${closest(word, longer.length > 0 ? longer : names)}"?`;
}
