/**
 * Adds as many candidates to `passing` as it can, earlier ones first. One try is enough unless some of them fail. The
 * last try that holds a candidate which is left out ends with it.
 */
export async function largestPassingSet<T>(
  passing: readonly T[],
  candidates: readonly T[],
  passes: (set: readonly T[]) => Promise<boolean>,
): Promise<readonly T[]> {
  const all = [...passing, ...candidates];
  if (candidates.length === 0 || (await passes(all))) return all;
  if (candidates.length === 1) return passing;
  const half = Math.ceil(candidates.length / 2);
  const withFirstHalf = await largestPassingSet(passing, candidates.slice(0, half), passes);
  return largestPassingSet(withFirstHalf, candidates.slice(half), passes);
}
