// The pull requests of the benchmark: ten annotated lines at the end of a large file that most of its project imports.
import { MYPY_WITH_FLASK, type Sample } from "./projects.ts";

export interface Change extends Sample {
  /** To the one file in `modules`. One annotation is looser than it need be, so that there is a comment to post. */
  readonly addition: string;
}

export const CLICK_CHANGE: Change = {
  project: "click",
  folder: "src/click",
  modules: ["core"],
  command: "mypy",
  addition: `

def _visible_options(
    ctx: Context,
    params: cabc.Sequence[Parameter],
    prefix: str | None = None,
) -> list[Option]:
    found: list[Option] = []
    for param in reversed(params):
        if isinstance(param, Option) and not param.hidden and not ctx.resilient_parsing:
            if prefix is None or param.opts[0].startswith(prefix):
                found.append(param)
    return found


def _option_summary(
    ctx: Context,
    command: Command,
    limit: int | None = None,
) -> str | None:
    options = _visible_options(ctx, command.get_params(ctx), "--") + _visible_options(ctx, command.params, None)
    names: list[str] = [option.opts[0] for option in options]
    names.sort()
    return ", ".join(names[:limit])


_option_summary(Context(Command(None)), Command(None), None)
_option_summary(Context(Command(None)), Command(None), 1)
`,
};

/** One of those lines gains a member that nothing passes, so that there is a second review. */
export function amended({ addition }: Change): string {
  return addition.replace(/Sequence\[([\w.]+)\],/, "Sequence[$1] | dict[$1, str],");
}

/** 2,200 lines on top of Flask and SQLAlchemy: as in most applications, the libraries are the greater part. */
export const FLASK_CHANGE: Change = {
  project: "flask_sqlalchemy",
  folder: "src/flask_sqlalchemy",
  modules: ["extension"],
  // It allows undefined names, by which we find out where the checker looks.
  command: `"${MYPY_WITH_FLASK}" --enable-error-code name-defined src`,
  allowsErrors: true,
  addition: `

def _matching_engines(
    app: Flask,
    engines: t.Sequence[sa.Engine],
    prefix: str | None = None,
) -> list[sa.Engine]:
    found: list[sa.Engine] = []
    for engine in reversed(engines):
        if engine.url.database and not app.testing:
            if prefix is None or engine.name.startswith(prefix):
                found.append(engine)
    return found


def _engine_summary(
    app: Flask,
    engine: sa.Engine,
    limit: int | None = None,
) -> str | None:
    engines = _matching_engines(app, [engine], "sql") + _matching_engines(app, (engine,), None)
    names: list[str] = [one.name for one in engines]
    names.sort()
    return ", ".join(names[:limit])


_engine_summary(Flask("a"), sa.create_engine("sqlite://"), None)
_engine_summary(Flask("a"), sa.create_engine("sqlite://"), 1)
`,
};

/** 57,000 lines, in which pyright finds errors to begin with. */
export const PYMONGO = { project: "pymongo", command: "pyright pymongo", allowsErrors: true } as const;

export const PYMONGO_CHANGE: Change = {
  ...PYMONGO,
  folder: "pymongo/synchronous",
  modules: ["collection"],
  addition: `

def _matching_indexes(
    concern: WriteConcern,
    models: abc.Sequence[IndexModel],
    prefix: str | None = None,
) -> list[IndexModel]:
    found: list[IndexModel] = []
    for model in reversed(models):
        if concern.acknowledged and not model.document.get("hidden"):
            if prefix is None or model.document["name"].startswith(prefix):
                found.append(model)
    return found


def _index_summary(
    concern: WriteConcern,
    model: IndexModel,
    limit: int | None = None,
) -> str | None:
    models = _matching_indexes(concern, [model], "_") + _matching_indexes(concern, (model,), None)
    names: list[str] = [str(one.document["name"]) for one in models]
    names.sort()
    return ", ".join(names[:limit])


_index_summary(WriteConcern(), IndexModel("a"), None)
_index_summary(WriteConcern(), IndexModel("a"), 1)
`,
};
