import { groupBy } from "../groups.ts";
import type { Mutation } from "../operators/mutation.ts";
import { annotationWith } from "../planning/mutations.ts";
import { mutationOf } from "../planning/origin.ts";
import type { Edit } from "../python/edits.ts";
import { headOf } from "../python/expression.ts";
import { type Site, textOf } from "../python/model.ts";
import { cite } from "../results/evidence.ts";
import type { HeldBack, Mutant } from "../results/model.ts";
import { isApplication, narrows } from "./candidates.ts";
import { writeType } from "./edits/write-type.ts";
import { lineOf, unproven } from "./proof/arrivals.ts";
import type { Claim, Examination, Rule } from "./rule.ts";
import { proveWidening, taste, type Widening } from "./widening/proof.ts";
import { quote, triedWith } from "./wording.ts";

const MAX_PLACES_CITED = 3;

/** The function only reads this container, so an abstract type would do. */
export const concreteParameter: Rule = {
  name: "concrete-parameter",
  async examine(examination) {
    const claims = new Map<Site, Claim>();
    const heldBack = new Map<Mutant, HeldBack>();
    for (const mutant of examination.survivors.filter((survivor) => !narrows(survivor))) {
      const mutation = mutationOf(mutant, examination.project);
      const proof = mutation
        ? proveWidening(mutation, isApplication(examination))
        : unproven("it is not a mutant that we would make of this source");
      if ("kind" in proof) heldBack.set(mutant, proof);
      else if (mutation && !claims.has(mutation.position.site)) {
        claims.set(mutation.position.site, claimOf(mutant, mutation, proof, examination));
      } else heldBack.set(mutant, taste("another member of this annotation is to be widened first"));
    }
    return { claims: [...claims.values()], heldBack };
  },
};

function claimOf(mutant: Mutant, mutation: Mutation, widening: Widening, examination: Examination): Claim {
  const { site } = mutation.position;
  const lines = new Map(widening.uses.map(({ at }) => [lineOf(at).line, { ...lineOf(at), type: "" }]));
  return {
    file: mutant.file,
    span: site.annotation,
    survivors: [mutant],
    // More code can gain from a public function.
    rank: mutant.place?.public ? 0 : 1,
    advice: `Accept any ${quote(widening.wider)} as ${quote(site.name)}, so that callers can pass what they have.`,
    reason: `${quote(site.signatureOf?.path ?? "")} only reads it: it ${readsInWords(widening)}.`,
    tried: triedWith([mutant], examination.results),
    evidence: [...lines.values()],
    edits: editsFor(mutation, widening, examination),
  };
}

function readsInWords({ uses }: Widening): string {
  const phrases = [...groupBy(uses, ({ reads }) => reads)].map(([reads, same]) => {
    const places = [...new Set(same.map(({ at }) => cite(lineOf(at))))];
    const more = places.length > MAX_PLACES_CITED ? ` and ${places.length - MAX_PLACES_CITED} more` : "";
    return `${reads} (${places.slice(0, MAX_PLACES_CITED).join(", ")}${more})`;
  });
  return new Intl.ListFormat("en-GB").format(phrases);
}

/** The mutant's own spelling need only satisfy a checker. This must also run. */
function editsFor(mutation: Mutation, { wider }: Widening, { project }: Examination): readonly Edit[] {
  const { node, site } = mutation.position;
  const [first] = node.kind === "subscript" ? node.items : [];
  const asWritten = textOf({ start: headOf(node).end, end: node.end }, site.scope);
  const brackets =
    first && wider !== "Mapping" && /\.\.\.[\s,]*\]$/.test(asWritten) ? `[${textOf(first, site.scope)}]` : asWritten;
  const text = annotationWith(site, { ...mutation, text: `typing.${wider}${brackets}` });
  const written = writeType(project, site, { text, from: site.scope });
  return "edits" in written ? written.edits : [];
}
