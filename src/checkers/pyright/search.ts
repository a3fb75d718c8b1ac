import { memo } from "../../memo.ts";
import type { Question } from "../checker.ts";
import type { Report } from "../dialect.ts";
import { changedErrors, type KnownError, movedErrors } from "../known-errors.ts";
import { type Change, changeOf, hunksOf } from "./change.ts";
import { type Excerpt, excerptOf } from "./excerpt.ts";
import { asMember } from "./mentions.ts";
import { withFollowOnsBroken } from "./output.ts";
import type { Program, SourceFile } from "./program.ts";
import type { Server } from "./server.ts";

/** One question to one server: `source` holds `text`. */
interface Trial {
  readonly server: Server;
  readonly source: SourceFile;
  readonly text: string;
}

type Texts = ReadonlyMap<SourceFile, string>;

/** Looks for the errors that edits cause. Where one will do, it tries the cheapest and likeliest places first. */
export class Search {
  readonly #program: Program;
  readonly #warningsFail: boolean;
  /** It has an entry for each file that the command checks. */
  readonly #baseline = new Map<SourceFile, Report[]>();
  /** The files that servers take from us, not from the disk. */
  readonly #open: Set<SourceFile>;
  /** The excerpts of unedited files that each server has. They look to other files as the whole would. */
  readonly #standingAt = memo((_: Server) => new Map<SourceFile, string>());

  constructor(program: Program, warningsFail: boolean) {
    this.#program = program;
    this.#warningsFail = warningsFail;
    this.#open = new Set(program.checked);
  }

  /** The errors of the project as it is. The servers share the work. */
  async checkUnchanged(servers: readonly Server[]): Promise<Report[]> {
    const queue = this.#program.checked.values();
    const work = async (server: Server) => {
      this.#show(server, new Map());
      for (const source of queue) this.#baseline.set(source, await this.#errors(server, source));
    };
    await Promise.all(servers.map(work));
    this.#program.index(servers.flatMap(({ log }) => [...log.loaded]));
    return withFollowOnsBroken(this.#program.checked.flatMap((source) => this.#baseline.get(source) ?? []));
  }

  newErrors(server: Server, { texts: byFile, errors }: Question): Promise<Report[]> {
    const texts = new Map([...byFile].map(([file, text]) => [this.#program.fileAt(file), text]));
    if (errors === "planted") return this.#atEdits(server, texts);
    const [only, another] = texts;
    if (errors === "first" && only && !another) return this.#firstErrors({ server, source: only[0], text: only[1] });
    const sources = new Set([...texts.keys(), ...(errors === "edited-files" ? [] : this.#program.checked)]);
    return this.#inWholeFiles(server, texts, [...sources], errors !== "first");
  }

  /** The new errors in excerpts that keep only the edited functions. */
  #atEdits(server: Server, texts: Texts): Promise<Report[]> {
    const excerpts = new Map(
      [...texts].map(([source, text]) => [
        source,
        excerptOf(text, this.#program.outline(source), [], hunksOf(source.text, text)),
      ]),
    );
    this.#show(server, new Map([...excerpts].map(([source, { text }]) => [source, text])));
    const keepNew = (source: SourceFile, reports: Report[]) =>
      excerpts.get(source)?.newErrors(reports, this.#known(source, texts.get(source))) ?? [];
    return this.#collect(server, [...texts.keys()], keepNew, true);
  }

  /**
   * The new errors of one edited file, up to the first file with a real type error. Most kills are in that file, so an
   * excerpt of it comes first. Excerpts of the others suffice only where the change is confined to uses of some names.
   */
  async #firstErrors(trial: Trial): Promise<Report[]> {
    const { server, source, text } = trial;
    const outline = this.#program.outline(source);
    const change = changeOf(source.text, outline, text);
    const confinement = this.#program.confinement(source, change);
    const mentions = confinement?.mentions ?? likeliestMentions(change);
    const excerpt = excerptOf(text, outline, mentions, change.hunks);
    this.#show(server, new Map([[source, excerpt.text]]));
    const reports = this.#baseline.has(source) ? await this.#errors(server, source) : [];
    const found = withFollowOnsBroken(excerpt.newErrors(reports, this.#known(source, text)));
    if (hasTypeError(found)) return found;

    const others = this.#program.checked.filter((other) => other !== source && (confinement?.files.has(other) ?? true));
    if (!confinement || found.length > 0) {
      return this.#inWholeFiles(server, new Map([[source, text]]), [source, ...mentioningFirst(others, mentions)]);
    }
    const elsewhere = await this.#inExcerpts(trial, excerpt, others, mentions);
    if (hasTypeError(elsewhere) || !excerpt.needsWholeModule(reports)) return elsewhere;
    return [...(await this.#inWholeFiles(server, new Map([[source, text]]), [source])), ...elsewhere];
  }

  /** Asking about a file that does not import the changed one, even indirectly, costs the server nothing. */
  #inWholeFiles(server: Server, texts: Texts, sources: readonly SourceFile[], wantsAll = false): Promise<Report[]> {
    for (const source of sources) this.#standingAt(server).delete(source);
    this.#show(server, texts);
    const keepNew = (source: SourceFile, reports: Report[]) =>
      changedErrors(reports, this.#known(source, texts.get(source)));
    return this.#collect(server, sources, keepNew, wantsAll);
  }

  #inExcerpts({ server, source }: Trial, own: Excerpt, others: readonly SourceFile[], mentions: readonly string[]) {
    const excerpts = new Map(
      others.map((other) => [other, excerptOf(other.text, this.#program.outline(other), mentions, [])]),
    );
    for (const [other, { text }] of excerpts) this.#standingAt(server).set(other, text);
    this.#show(server, new Map([[source, own.text]]));
    return this.#collect(server, others, (other, reports) => {
      return excerpts.get(other)?.newErrors(reports, this.#known(other)) ?? [];
    });
  }

  async #collect(
    server: Server,
    sources: readonly SourceFile[],
    keepNew: (source: SourceFile, reports: Report[]) => Report[],
    wantsAll = false,
  ): Promise<Report[]> {
    let found: Report[] = [];
    for (const source of sources) {
      if (!this.#baseline.has(source)) continue;
      let own = keepNew(source, await this.#errors(server, source));
      if (own.length > 0 && server.dropLeftovers(source.path))
        own = keepNew(source, await this.#errors(server, source));
      found = withFollowOnsBroken([...found, ...own]);
      if (!wantsAll && hasTypeError(found)) break;
    }
    return found;
  }

  #known(source: SourceFile, text?: string): KnownError[] {
    return movedErrors(this.#baseline.get(source) ?? [], () => (text === undefined ? undefined : [source.text, text]));
  }

  /** Gives the server these texts, and no edit in any other file. Taking an excerpt back would have it parsed again. */
  #show(server: Server, texts: Texts): void {
    const standing = this.#standingAt(server);
    for (const source of texts.keys()) this.#open.add(source);
    for (const source of this.#open)
      server.setText(source.path, texts.get(source) ?? standing.get(source) ?? source.text);
  }

  async #errors(server: Server, { path, file }: SourceFile): Promise<Report[]> {
    return (await server.reports(path, file)).filter(({ warning }) => this.#warningsFail || !warning);
  }
}

/** What users of the changed thing write. It is a guess, which can cost time but no verdict. */
function likeliestMentions({ carriers: [edited] }: Change): readonly string[] {
  const { to = [], owner = "" } = edited ?? {};
  return owner && /^\.__\w+__$/.test(to[0] ?? "") ? [owner, asMember(owner)] : to;
}

function mentioningFirst(sources: readonly SourceFile[], mentions: readonly string[]): SourceFile[] {
  const spells = ({ text }: SourceFile) => mentions.some((mention) => text.includes(mention.replace("'", "")));
  return [...sources.filter(spells), ...sources.filter((source) => !spells(source))];
}

function hasTypeError(reports: readonly Report[]): boolean {
  return reports.some(({ broken }) => !broken);
}
