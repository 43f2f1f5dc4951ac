// Changes some members of somebody else's object, and leaves the object itself alone.

/** All other members stay live, and their methods keep their `this`. */
export function overlay<Base extends object, Changes extends object>(
  base: Base,
  changes: Changes,
): Omit<Base, keyof Changes> & Changes {
  // An empty target, because a proxy may not answer differently for a frozen object.
  return new Proxy({} as Base & Changes, {
    get(_, name) {
      if (Object.hasOwn(changes, name)) return Reflect.get(changes, name);
      const member: unknown = Reflect.get(base, name);
      return typeof member === "function" ? member.bind(base) : member;
    },
    has: (_, name) => Object.hasOwn(changes, name) || name in base,
    getPrototypeOf: () => Reflect.getPrototypeOf(base),
  });
}
