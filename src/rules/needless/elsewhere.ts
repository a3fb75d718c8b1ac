import type { Span } from "../../python/expression.ts";
import type { Module } from "../../python/model.ts";
import { bindingOf, resolveName } from "../../python/names.ts";
import { ancestryOf, childOf, dottedParts, ownNodesOf, type Syntax, scopeOf, sourceOf } from "../../python/syntax.ts";

// What is needless for this run of the checker may be needed on another Python, another platform or another checker.

const TESTS_SET_UP =
  /\b(version_info|python_version\w*|sys\.(platform|implementation|hexversion)|os\.name|platform\.\w+\(|hasattr\(|TYPE_CHECKING|MYPY)|\bexcept\b.*\b(Import|ModuleNotFound|Attribute|Name)Error|\b_?((IS|is|ON|on)_)?(PY(THON)?_?\w*\d\w*|PYPY|WIN(DOWS|32)?|MAC(OS)?|LINUX|POSIX|CYGWIN)\b|\b_?(is|on)_(win\w*|mac\w*|linux|posix|pypy)\b/;
const SPEAKS_OF_SET_UP =
  /\b(py(thon)? ?[23]|3\.\d+|version|platform|windows|win32|linux|mac(os)?|darwin|unix|posix|py(right|refly|type|charm|lance|re)|typeshed|stubs?)/i;

/** A simple statement, or the heading of a compound one with its decorators. */
export interface Heading extends Span {
  readonly module: Module;
  readonly statement: Syntax;
  /** Outermost first. */
  readonly nodes: readonly Syntax[];
}

export function headingAround(node: Syntax): Heading {
  const isStatement = ({ type, parent }: Syntax) =>
    /^(block|module)$/.test(parent?.type ?? "") || /^(elif|else|except|finally)_clause$/.test(type);
  const outer = ancestryOf(node).find(isStatement) ?? node;
  const statement = childOf(outer, "definition") ?? outer;
  const body = statement.children.findIndex(({ type }) => type === "block");
  const decorators = outer.children.filter(({ type }) => type === "decorator");
  const parts = [...decorators, ...(body < 0 ? [statement] : statement.children.slice(0, body))];
  const end = parts.at(-1)?.end ?? outer.start;
  return { module: node.module, start: outer.start, end, statement, nodes: parts.flatMap(ownNodesOf) };
}

/** Its function tests the version or the platform, a comment speaks of them, or it names something defined by them. */
export function mayDependOnSetUp({ statement, nodes, module, start, end }: Heading): boolean {
  const around = ancestryOf(statement);
  const holder = around.findLast(({ type }) => type === "function_definition") ?? statement;
  const branches = around.filter(({ type }) => /^(if|try)_statement$/.test(type));
  if ([holder, ...branches].some((code) => TESTS_SET_UP.test(sourceOf(code)))) return true;

  const { lines, comments, text } = module;
  const [from, to] = [lines.startOf(Math.max(1, lines.numberAt(start) - 2)), lines.startOf(lines.numberAt(end) + 1)];
  const nearby = comments.filter((comment) => from <= comment.start && comment.end <= to);
  const prose = nearby.map((comment) => text.slice(comment.start, comment.end).replace(/\w+:\s*ignore(\[.*?\])?/g, ""));
  return prose.some((words) => SPEAKS_OF_SET_UP.test(words)) || nodes.some(hasSeveralDefinitions);
}

function hasSeveralDefinitions(node: Syntax): boolean {
  const parts = node.field === "attribute" ? undefined : dottedParts(node);
  if (!parts) return false;
  const scope = scopeOf(node);
  const bindings = [bindingOf(parts[0] as string, scope, node.start), resolveName(parts, scope, node.start).definition];
  return bindings.some((one) => one?.conditional && !one.typingOnly && one.scope.owner?.kind !== "function");
}
