import { ANYTHING } from "./carrier.ts";
import { asMember, isLocal, nameIn } from "./mentions.ts";
import type { Outline, OutlinedClass, Spellers } from "./outline.ts";

// What classes inherit, by their names alone. Every class of a base's name counts as that base.

/**
 * The classes of a module that depend on members of `owners` without naming them: one with two bases compares what it
 * inherits from each, and one with type parameters infers their variance.
 */
export function heirsOf(owners: ReadonlySet<string>, module: Outline, spellers: Spellers): OutlinedClass[] {
  function mayDescend(heir: OutlinedClass): boolean {
    const ancestors = new Map([[heir, module]]);
    for (const [{ name, bases }, home] of ancestors) {
      if (owners.has(name)) return true;
      for (const base of bases) {
        const meant = classesBehind(base, home, spellers);
        if (!meant) return true;
        for (const [one, outline] of meant) ancestors.set(one, outline);
      }
    }
    return false;
  }
  return module.classes.filter((one) => (one.bases.length > 1 || one.infersVariance) && mayDescend(one));
}

/** Whether the class or an ancestor surely gives a member its type, so that no assignment has a say in it. */
export function isDeclared(member: string, owner: string, module: Outline, spellers: Spellers): boolean {
  function allDeclare(classes: Classes | undefined, below: readonly OutlinedClass[]): boolean {
    if (!classes?.length) return false;
    return classes.every(([one, home]) => {
      const inherits = (base: string) => allDeclare(classesBehind(base, home, spellers), [...below, one]);
      return !below.includes(one) && (one.annotated.get(member) ?? one.bases.some(inherits));
    });
  }
  return allDeclare(classesNamed(owner, module), []);
}

type Classes = readonly (readonly [OutlinedClass, Outline])[];

/** Unset where it may be any class, as a variable may. */
function classesBehind(base: string, home: Outline, spellers: Spellers): Classes | undefined {
  if (base === ANYTHING) return undefined;
  const name = nameIn(base);
  const modules = isLocal(base) && !home.mayImport(name) ? [home] : [name, asMember(name)].flatMap(spellers);
  if (modules.some(({ carriers }) => carriers.some(({ to }) => to.includes(asMember(name))))) return undefined;
  return modules.flatMap((module) => classesNamed(name, module));
}

function classesNamed(name: string, module: Outline): Classes {
  return module.classes.filter((one) => one.name === name).map((one) => [one, module]);
}
