import type { Entity, Trait, TraitRecord, World } from 'koota';

/** Reads a trait that the world or entity is known to have. */
export function need<T extends Trait>(holder: World | Entity, trait: T): TraitRecord<T> {
  const value = (holder as Entity).get(trait);
  if (value === undefined) throw new Error('A required trait is missing.');
  return value as TraitRecord<T>;
}

export function hasSameFields(a: object, b: object): boolean {
  for (const key in a) if (Reflect.get(a, key) !== Reflect.get(b, key)) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

/** Adds or sets a trait. Koota's own `set` never adds, and redraws views even for an equal value. */
export function put<Value extends object>(
  holder: World | Entity,
  trait: Trait<() => Value>,
  value: Value,
): void {
  const target = holder as Entity;
  const loose: Trait = trait;
  if (!target.has(loose)) target.add(loose(value));
  else if (!hasSameFields(target.get(loose), value)) target.set(loose, value);
}

/** A board's entities, each at the `index` that this trait gives it. A query's own order depends on the past. */
export function inIndexOrder<Value extends { index: number }>(
  entities: readonly Entity[],
  trait: Trait<() => Value>,
): Entity[] {
  const ordered: Entity[] = [];
  for (const entity of entities) {
    // A view's query can still hold an entity that has just been destroyed.
    const place = entity.get(trait) as Value | undefined;
    if (place) ordered[place.index] = entity;
  }
  return ordered;
}

export function setTag(entity: Entity, tag: Trait, present: boolean): void {
  if (present) entity.add(tag);
  else entity.remove(tag);
}
