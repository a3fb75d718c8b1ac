import type { Invocation } from "../call.ts";

/**
 * Why a language server cannot stand in for this call of a `check` subcommand. It takes no options, so only `harmless`
 * ones may be given: those that change nothing of what is found.
 */
export function whyNotServed({ args, argsExpand }: Invocation, harmless: RegExp): string | undefined {
  if (argsExpand) return "only the shell knows the arguments in test-command";
  if (args[0] !== "check") return 'test-command does not start with the "check" subcommand';
  const option = args.find((word) => word.startsWith("-") && !harmless.test(word));
  return option && `the language server has no equivalent of ${option}; put it in the configuration file`;
}
