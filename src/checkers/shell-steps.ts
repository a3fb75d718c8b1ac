/** One word of a shell command. */
export interface Word {
  /** Without its quotes. Variables, `~` and globs are left as written. */
  readonly value: string;
  /** As written. */
  readonly text: string;
  readonly start: number;
  /** The shell turns it into something that we cannot know from the text. */
  readonly expands: boolean;
}

/** One simple command of a chain. */
export interface Step {
  readonly words: readonly Word[];
  /** It reads or writes a file through `<` or `>`. */
  readonly redirected: boolean;
  /** The operator after it, such as `&&` or `|`; a new line counts as `;`. Empty at the end. */
  readonly joiner: string;
}

const SUBSTITUTION = /\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`/.source;
const WORD = String.raw`(?:${SUBSTITUTION}|'[^']*'|"(?:${SUBSTITUTION}|\\.|(?!${SUBSTITUTION})[^"\\])*"|\\.|[^\s;&|()<>])+`;
const TOKEN = new RegExp(
  String.raw`\\\r?\n|#[^\n]*|\d*>&\d|(?<redirect>[\d&]?[<>]+\s*${WORD})|(?<joiner>&&|\|\||[;&|()\n])|(?<word>${WORD})`,
  "gs",
);

/** Splits a command line as a shell would, keeping each word's own text so that parts of it can be run again. */
export function shellSteps(command: string): Step[] {
  const steps: Step[] = [];
  let words: Word[] = [];
  let redirected = false;
  const endStep = (joiner: string) => {
    if (words.length > 0 || /[()]/.test(joiner)) steps.push({ words, redirected, joiner });
    words = [];
    redirected = false;
  };
  for (const { groups = {}, index } of command.matchAll(TOKEN)) {
    if (groups.redirect) redirected = true;
    if (groups.joiner) endStep(groups.joiner.replace("\n", ";"));
    if (groups.word) words.push(wordOf(groups.word, index));
  }
  endStep("");
  return steps;
}

function wordOf(text: string, start: number): Word {
  // In cmd.exe a backslash separates folders and escapes nothing.
  if (process.platform === "win32") return { value: text.replaceAll('"', ""), text, start, expands: /%.+%/.test(text) };
  let expands = text.startsWith("~");
  const value = text.replace(/'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)|[$`*?[{]/gs, (match, single, double, escaped) => {
    if (double === undefined) {
      expands ||= single === undefined && escaped === undefined;
      return single ?? escaped ?? match;
    }
    expands ||= /[$`]/.test(double.replace(/\\./gs, ""));
    return double.replace(/\\([$`"\\])/g, "$1");
  });
  return { value, text, start, expands };
}

/** A path or other text as one word of a shell command. */
export function shellWord(value: string): string {
  if (/^[\w./:@+,=-]+$/.test(value)) return value;
  return process.platform === "win32" ? `"${value}"` : `'${value.replaceAll("'", `'\\''`)}'`;
}
