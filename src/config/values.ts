import { UserError } from "../errors.ts";
import type { Shard } from "./settings.ts";

// Strict readers for the text of an input or flag. `name` is what the user called it, such as `--jobs`.

function refuse(name: string, text: string, expected: string): never {
  throw new UserError(`${name} must be ${expected}, but is ${JSON.stringify(text)}.`);
}

const wholeNumber = (text: string) => (/^\d+$/.test(text) ? Number(text) : Number.NaN);
const decimal = (text: string) => (/^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN);

export function parseChoice<T extends string>(name: string, text: string, choices: readonly T[]): T {
  return choices.find((choice) => choice === text) ?? refuse(name, text, `one of ${choices.join(", ")}`);
}

export function parseBoolean(name: string, text: string): boolean {
  return parseChoice(name, text.toLowerCase(), ["true", "false"]) === "true";
}

export function parseCount(name: string, text: string): number {
  const count = wholeNumber(text);
  return count >= 0 ? count : refuse(name, text, "a whole number, 0 or more");
}

export function parseJobs(name: string, text: string): number | "auto" {
  if (text === "auto") return text;
  const jobs = wholeNumber(text);
  return jobs >= 1 ? jobs : refuse(name, text, "auto or a whole number, 1 or more");
}

export function parseSeconds(name: string, text: string): number {
  const seconds = decimal(text);
  return seconds >= 0 ? seconds : refuse(name, text, "a number of seconds");
}

export function parsePercentage(name: string, text: string): number {
  const percentage = decimal(text);
  return percentage <= 100 ? percentage : refuse(name, text, "a number from 0 to 100");
}

export function parseShard(name: string, text: string): Shard {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  return index >= 1 && index <= count ? { index, count } : refuse(name, text, "K/N with K from 1 to N, such as 2/4");
}
