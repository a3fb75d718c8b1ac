import * as z from "zod/mini";
import { SCOPES } from "../config/settings.ts";
import { OPERATOR_NAMES } from "../operators/index.ts";

// The one format between planning, judging, shards and publishing. Other programs may write it, so every field
// beyond the documented core has a default.

const text = z.string();
const lineNumber = z.int().check(z.gte(1));
const offset = z.int().check(z.gte(0));
const flag = z._default(z.boolean(), false);
const listOf = <T extends z.ZodMiniType>(item: T) => z._default(z.array(item), () => []);

/** Results can come from a fork, and their paths are opened and sent to GitHub. */
const projectPath = text.check(
  z.refine(
    (path) => !/^[a-z]:[\\/]|^\\|\0/i.test(path) && path.split("/").every((part) => !["", ".", ".."].includes(part)),
    "must be a relative path inside the project",
  ),
);

export const STATUSES = ["killed", "survived", "error", "timeout", "unchecked", "pending"] as const;

/** Replaces `start` to `end` of a file's text, in UTF-16 units, a BOM counted. */
const edit = z.object({ start: offset, end: offset, text });

const place = z.object({
  role: z.enum(["parameter", "return", "field", "variable", "typevar"]),
  /** The parameter, field, variable or TypeVar; for a return, the function. */
  name: text,
  /** The function or class that holds it, such as `Cart.add`; empty at module level. */
  definition: text,
  /** Code outside the project could use it: not local, and no underscore on it, its definition or its module. */
  public: z.boolean(),
  /** Something other than this code sets the type: `overload`, `protocol`, `abstract` and the like. */
  contract: z.optional(text),
});

/** The smallest part of the annotation that differs, and what follows from it. */
const change = z.object({
  /** Whether the whole annotation admits fewer or more values. It flips inside `Callable` parameters. */
  direction: z.enum(["narrow", "widen"]),
  from: text,
  to: text,
  /** The union member or `Literal` value that was dropped. */
  removed: z.optional(text),
  /** The generic types around the changed part, outermost first, such as `builtins.dict`. */
  within: listOf(text),
  /** Only from release 1.0: code that still handles the removed member, such as `x is None`. */
  stillHandledBy: z.optional(text),
  /** Written by release 1.0 only: why it may survive although the annotation is right. */
  doubt: z.optional(text),
  /** Python can evaluate the mutated annotation wherever it evaluates the original. */
  importSafe: z.boolean(),
});

const diagnostic = z.object({
  /** Relative to the project root where it lies inside; empty where the checker names no file. */
  file: text,
  line: offset,
  code: text,
  message: text,
});

/** A value that reaches a place, or a use of it. */
const evidence = z.object({ file: projectPath, line: lineNumber, type: z._default(text, "") });

/** Why a survivor is no finding. */
const heldBack = z.object({
  /** `unproven`, `taste`, `public-input`, `not-relied-on` or `set-elsewhere`: its section of the summary. */
  kind: text,
  /** The end of a sentence, such as "cli.py:9 passes `Any`". */
  why: z.optional(text),
  evidence: z.optional(z.array(evidence)),
});

const mutant = z.object({
  id: text,
  file: projectPath,
  /** Under the action, in the numbers of the pull request's head, which can differ from the checkout's. */
  line: lineNumber,
  operator: z.enum(OPERATOR_NAMES),
  original: text,
  mutated: text,
  patch: text,
  status: z.enum(STATUSES),

  /** What `patch` does to the file's stored text: it replaces the annotation with `mutated`, and adds any import. */
  edits: listOf(edit),
  onChangedLine: flag,
  place: z.optional(place),
  change: z.optional(change),
  /** How the baseline file names this mutant. */
  excerpt: z.optional(z.object({ original: text, mutated: text, source: text })),

  /** A survivor from `resident` has not been confirmed by the user's command. */
  judgedBy: z.optional(z.enum(["command", "resident", "reuse"])),
  /** The first errors that the mutant caused. */
  errors: z.optional(z.array(diagnostic)),
  /** Why it is `error`, `timeout` or `unchecked`, or what a checker with unknown output printed. */
  note: z.optional(text),
  heldBack: z.optional(heldBack),
  /** Written by release 1.0 only: as in a finding. */
  suggestionSet: z.optional(text),
});

const finding = z.object({
  /** Stays while the lines around it move. */
  id: text,
  rule: text,
  file: projectPath,
  /** Numbered as a mutant's is, like those of `evidence`. */
  line: lineNumber,
  column: z._default(lineNumber, 1),
  /** Plain text with code between backticks: the advice, why it holds, and what was tried. */
  message: text,
  evidence: listOf(evidence),
  /** Absent where there is no safe edit. */
  patch: z.optional(text),

  /** The start of `message`. */
  advice: z.optional(text),
  /** What it is about, in the file's stored text, and the trimmed line on which that starts. */
  span: z.optional(z.object({ start: offset, end: offset })),
  source: z._default(text, ""),
  /** What `patch` does to the stored text. */
  edits: listOf(edit),
  /** The change brought it: it is on a changed line, or has a `cause`. */
  onChangedLine: flag,
  /** The call that the change edited or removed, where its comment goes. */
  cause: z.optional(evidence),
  /** Lower comes first, within its rule. */
  rank: z._default(z.number(), 0),
  /** The ids of the survivors that it rests on. */
  mutants: listOf(text),
  /** What a comment's marker holds of it. Findings are the same while they share one. */
  keys: listOf(text.check(z.regex(/^\w{1,32}$/))),
  /** The user's own command has not passed with it, so it may get no comment. */
  unconfirmed: flag,
  /** Findings that share this value passed the user's command when applied together. */
  suggestionSet: z.optional(text),
});

const hunk = z.object({ oldStart: offset, oldLines: offset, newStart: offset, newLines: offset });

const sourceFile = z.object({
  /** The text that was mutated, so that reports and publishing need no checkout. */
  text,
  /** Its path in the pull request's head, where the base branch has renamed it since. */
  headPath: z.optional(projectPath),
  /** In the numbers of `text`. Unset where there was nothing to compare with. */
  changedLines: z.optional(z.array(lineNumber)),
});

const plan = z.object({
  /** Equal for all shards of one plan. */
  id: text,
  scope: z.enum(SCOPES),
  /** The command line's `--base`, as it was typed. */
  since: z.optional(text),
  /** The files and folders that the scope was narrowed to. */
  paths: z.optional(z.array(text)),
  /** The project root inside the repository; unset where they are the same. */
  directory: z.optional(projectPath),
  /** The commit whose line numbers the mutants carry. */
  commit: z.optional(text),
  application: flag,
  /** Where the project keeps our settings, or would. */
  configuration: z.optional(z.object({ file: text, table: text })),
  /** Why there is nothing to mutate. */
  emptyReason: z.optional(text),
});

export const resultsSchema = z.object({
  version: z.literal(1),
  plan: z.optional(plan),
  /** The parts that have been judged into this file, when it was judged in parts. */
  shards: listOf(z.object({ index: lineNumber, count: lineNumber })),
  checker: z.optional(z.object({ name: text, command: text, allowsErrors: z.optional(z.boolean()) })),
  /** A digest of the project's Python files as they were when it was judged. */
  judgedOn: z.optional(text),
  /** Files, or regions from `line` on, that could not be read or are past a limit. */
  skipped: listOf(z.object({ file: text, line: z.optional(lineNumber), reason: text })),
  /** Advice for the summary, each a whole sentence of plain text. */
  notices: listOf(text),
  files: z._default(z.record(projectPath, sourceFile), () => ({})),
  /** What each changed Python file held at the base, by today's path. Unset where there was nothing to compare with. */
  base: z.optional(z.record(text, text)),
  /** From the pull request's head to the checkout, for each file whose lines differ between them. */
  shifts: z.optional(z.record(text, z.array(hunk))),
  /** The shards, as `K/N`, whose rules have not yet looked at everything. A whole run is `1/1`. */
  unfinished: listOf(text),
  /** The checker did not answer a rule in time, so a finding may be missing. */
  proofTimedOut: z.optional(z.boolean()),
  /** Absent until judging begins, and in results from release 1.0. */
  findings: z.optional(z.array(finding)),
  mutants: z.array(mutant),
});

export type Results = z.output<typeof resultsSchema>;
export type Mutant = z.output<typeof mutant>;
export type Finding = z.output<typeof finding>;
export type Status = Mutant["status"];
export type Place = z.output<typeof place>;
export type Evidence = z.output<typeof evidence>;
export type HeldBack = z.output<typeof heldBack>;
export type Change = z.output<typeof change>;
export type Diagnostic = z.output<typeof diagnostic>;
