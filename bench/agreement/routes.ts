// The ways in which a generated program gets from a declaration to its use. Templates are as in declarations.ts.

export interface Route {
  readonly source: string;
  /** How to write what it leads to. `$HERE` is the module that holds `source`. */
  readonly leadsTo: string;
}

/** Other names for `$N`, which is `$NAME` in the module `$FROM`. `$NEW` is free. */
export const ALIASES: readonly Route[] = [{ source: "$NEW = $N", leadsTo: "$NEW" }];

export const IMPORTS: readonly Route[] = [
  { source: "from .$FROM import $NAME as $NEW", leadsTo: "$NEW" },
  { source: "from .$FROM import $NAME as $NAME", leadsTo: "$NAME" },
  { source: "from .$FROM import *", leadsTo: "$NAME" },
];

export const CLASS_ALIASES: readonly Route[] = [{ source: "$NEW: TypeAlias = $N", leadsTo: "$NEW" }];

export const SUBCLASSES: readonly Route[] = [
  { source: "$SUBCLASSclass $NEW($N): ...", leadsTo: "$NEW" },
  { source: "$NEWOld = $N\n$SUBCLASSclass $NEW($NEWOld): ...", leadsTo: "$NEW" },
];

/** Where an instance of `$N` comes from. */
export const SOURCES: readonly Route[] = [
  { source: "def $NEW() -> $N: raise NotImplementedError", leadsTo: "$HERE.$NEW()" },
  { source: "$NEW: list[$N] = []", leadsTo: "$HERE.$NEW[0]" },
  { source: "$NEWs = dict[str, $N]\n$NEW: $NEWs = {}", leadsTo: "$HERE.$NEW['k']" },
  {
    source: "class $NEW:\n    def __iter__(self) -> Iterator[$N]: raise NotImplementedError",
    leadsTo: "next(iter($HERE.$NEW()))",
  },
  { source: "class $NEW(NamedTuple):\n    held: $N", leadsTo: "cast($HERE.$NEW, None).held" },
];

/** How the instance `$v` travels on, with its type inferred. */
export const CARRIERS: readonly Route[] = [
  { source: "$NEW = $v", leadsTo: "$HERE.$NEW" },
  { source: "$NEW = [(1, $v)]", leadsTo: "$HERE.$NEW[0][1]" },
  { source: "class $NEW:\n    held = $v", leadsTo: "$HERE.$NEW.held" },
  { source: "class $NEW:\n    def __init__(self) -> None:\n        self.held = $v", leadsTo: "$HERE.$NEW().held" },
];

/** Where the statements of a use stand. Each is followed by them, indented by so many levels. */
export const PLACES: readonly (readonly [opening: string, depth: number])[] = [
  ["", 0],
  ["def use§() -> None:", 1],
  ["async def use§() -> None:", 1],
  ["@base.same\ndef use§() -> None:", 1],
  ["def use§(text: AnyStr) -> None:", 1],
  ["class Use§:\n    def __init__(self) -> None:", 2],
  ["class Use§:\n    @property\n    def use(self) -> None:", 2],
  ["def use§() -> None:\n    def inner() -> None:", 2],
  ["def use§() -> None:\n    class Local:\n        def use(self) -> None:", 3],
  ["def use§() -> None:\n    for _ in range(2):\n        try: pass\n        finally:", 3],
];
