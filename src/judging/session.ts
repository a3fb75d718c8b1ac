import { firstFew } from "../first-few.ts";
import type { Mutant, Results } from "../results/model.ts";
import { auditSample } from "./audit.ts";
import { NEVER_READ, Sight } from "./coverage.ts";
import { inLanes } from "./file-queue.ts";
import type { Project } from "./project.ts";
import type { ResidentEngine } from "./resident.ts";
import { editedTexts } from "./sources.ts";
import { setVerdict, type Verdict, verdictOf } from "./verdict.ts";
import type { Readiness, Workers } from "./workers.ts";

/** Where verdicts and advice go. */
export interface Ledger {
  readonly results: Results;
  save(): void;
  /** A warning for the log and the summary. */
  notice(message: string): void;
  /** Whether `max-duration` has passed. */
  isOver(): boolean;
}

/**
 * Judging, once the baseline has passed. A lane does one thing at a time, and work in place has one lane, so a resident
 * checker is never asked while a mutant is on disk where it reads.
 */
export class Session {
  readonly #project: Project;
  readonly #workers: Workers;
  readonly #readiness: Readiness;
  readonly #ledger: Ledger;
  #sight: Sight;
  #toAudit: Mutant[] = [];

  constructor(project: Project, workers: Workers, readiness: Readiness, ledger: Ledger) {
    this.#project = project;
    this.#workers = workers;
    this.#readiness = readiness;
    this.#ledger = ledger;
    this.#sight = new Sight(project.sources, workers, readiness, ledger.isOver);
  }

  /** Judges pending mutants, with the resident checker where it is sure. */
  async judge(mutants: readonly Mutant[], resident?: ResidentEngine): Promise<void> {
    const { isOver } = this.#ledger;
    if (mutants.length === 0 || isOver()) return;
    const unread = await this.#sight.survey(mutants, resident);
    if (isOver()) return;
    let done = 0;
    this.#project.log.progress(done, mutants.length);
    await inLanes(mutants, { lanes: this.#readiness.lanes, isOver }, async (mutant, lane) => {
      const isUnread = unread.has(mutant.file);
      this.#record(mutant, isUnread ? unchecked(NEVER_READ) : await this.#verdictOn(mutant, lane, resident));
      this.#project.log.progress(++done, mutants.length);
    });
    const files = [...new Set(mutants.map(({ file }) => file))];
    const hidden = files.filter((file) => !unread.has(file) && this.#sight.hidesErrorsOf(file));
    const neverRead = files.filter((file) => unread.has(file));
    if (neverRead.length > 0) this.#ledger.notice(unreadNotice(neverRead, ", so the mutants there"));
    if (hidden.length > 0) {
      this.#ledger.notice(unreadNotice(hidden, " for errors of its own, so the mutants that no other file kills"));
    }
  }

  /** Picks the verdicts to audit. They wait for the next `confirm`, so that the two share the lanes. */
  planAudit(): void {
    this.#toAudit = auditSample(this.#ledger.results.mutants);
  }

  /** Has the command judge the audit's sample, unless a `confirm` already has. */
  audit(): Promise<void> {
    return this.confirm([]);
  }

  /** Has the command judge these again, and the audit's sample. If it disagrees once, it judges all that it had not. */
  async confirm(mutants: readonly Mutant[]): Promise<void> {
    const sample = this.#toAudit.splice(0);
    let disagreement: string | undefined;
    const lanes = { lanes: this.#readiness.lanes, isOver: () => disagreement !== undefined };
    await inLanes([...new Set([...sample, ...mutants])], lanes, async (mutant, lane) => {
      const verdict = await this.#askCommand(mutant, lane);
      if (verdict.status === mutant.status) return this.#record(mutant, verdict);
      disagreement = `${mutant.file}:${mutant.line} (${mutant.status}, but ${verdict.status} by the command)`;
    });
    if (disagreement !== undefined) return this.#switchToCommand(disagreement);
    if (sample.length > 0) {
      this.#project.log.info(`Audit: the command agrees with the resident checker on a sample of ${sample.length}.`);
    }
  }

  filesThatAllowNone(files: readonly string[]): Promise<Set<string>> {
    return this.#sight.filesThatAllowNone(files);
  }

  async #switchToCommand(disagreement: string): Promise<void> {
    // A reused kill may have come from a resident checker too, and so may the probe behind any survivor.
    const suspects = this.#ledger.results.mutants.filter(
      ({ judgedBy, status }) => judgedBy && (judgedBy !== "command" || status === "survived"),
    );
    this.#sight = new Sight(this.#project.sources, this.#workers, this.#readiness, this.#ledger.isOver);
    this.#ledger.notice(
      `The resident checker disagreed with test-command at ${disagreement}. ` +
        `Switched to the command, which judges its ${suspects.length} verdict(s) again. ` +
        "Set engine to command if this recurs.",
    );
    for (const mutant of suspects) this.#record(mutant, { status: "pending" });
    await this.judge(suspects);
  }

  async #verdictOn(mutant: Mutant, lane: number, resident: ResidentEngine | undefined): Promise<Verdict> {
    const text = editedTexts(this.#project.sources, [mutant]).get(mutant.file) ?? "";
    const answer = await resident?.judge(lane, mutant.file, text);
    const verdict = answer ? verdictOf(answer, "resident") : await this.#askCommand(mutant, lane);
    const blindSpot = verdict.status === "survived" ? await this.#sight.blindSpot(mutant, lane) : undefined;
    return blindSpot === undefined ? verdict : { ...unchecked(blindSpot), judgedBy: verdict.judgedBy };
  }

  async #askCommand(mutant: Mutant, lane: number): Promise<Verdict> {
    return verdictOf(await this.#workers.ask(lane, editedTexts(this.#project.sources, [mutant])), "command");
  }

  #record(mutant: Mutant, verdict: Verdict): void {
    setVerdict(mutant, verdict);
    this.#ledger.save();
  }
}

function unchecked(note: string): Verdict {
  return { status: "unchecked", judgedBy: "command", note };
}

/** One notice for all: a monorepo's checker may leave out hundreds of files, and the report lists each as unchecked. */
function unreadNotice(files: readonly string[], consequence: string): string {
  return (
    `The checker never reads ${firstFew(files)}${consequence} are unchecked. ` +
    "Have test-command check each by a relative path, or leave it out with module-path or excluded-modules, " +
    "as suits a file for another platform."
  );
}
