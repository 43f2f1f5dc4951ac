// A list whose members each leave by their own remover.

export class RemovableList<Member> {
  // Boxed, so that the same member can be added twice and removed once.
  readonly #boxes = new Set<{ member: Member }>();

  get size(): number {
    return this.#boxes.size;
  }

  add(member: Member): () => void {
    const box = { member };
    this.#boxes.add(box);
    return () => void this.#boxes.delete(box);
  }

  /** Skips a member that is removed meanwhile, and one that is added meanwhile. */
  *[Symbol.iterator](): Iterator<Member> {
    for (const box of [...this.#boxes]) if (this.#boxes.has(box)) yield box.member;
  }
}
