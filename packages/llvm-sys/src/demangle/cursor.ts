// A position in a symbol, and the limits that keep a short symbol from asking for endless work.

const MAX_DEPTH = 256;
const MAX_STEPS = 200_000;
const MAX_NAME_LENGTH = 1 << 20;

/** Thrown for a symbol that is to stay mangled. */
export class Unreadable extends Error {}

/** What the readers of all schemes share. */
export class Cursor {
  protected at = 0;
  #depth = 0;
  #steps = 0;

  constructor(protected readonly text: string) {}

  protected fail(): never {
    throw new Unreadable();
  }

  /** The character so far ahead, or "" past the end. */
  protected peek(ahead = 0): string {
    return this.text[this.at + ahead] ?? "";
  }

  /** Whether one of `characters` stands so far ahead. */
  protected seesOneOf(characters: string, ahead = 0): boolean {
    return this.at + ahead < this.text.length && characters.includes(this.peek(ahead));
  }

  protected take(length = 1): string {
    if (this.at + length > this.text.length) this.fail();
    return this.text.slice(this.at, (this.at += length));
  }

  /** Steps over `prefix` if it comes next. */
  protected eat(prefix: string): boolean {
    if (!this.text.startsWith(prefix, this.at)) return false;
    this.at += prefix.length;
    return true;
  }

  protected expect(prefix: string): void {
    if (!this.eat(prefix)) this.fail();
  }

  /** Steps over what a sticky pattern matches next, and gives it. */
  protected match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    return pattern.test(this.text) ? this.take(pattern.lastIndex - this.at) : "";
  }

  /** Reads items up to and including `end`. */
  protected until<T>(end: string, read: () => T): T[] {
    const items: T[] = [];
    while (!this.eat(end)) items.push(read());
    return items;
  }

  /** Runs a rule that can contain itself. */
  protected nested<T>(read: () => T): T {
    if (++this.#depth > MAX_DEPTH) this.fail();
    this.spend(0);
    const result = read();
    this.#depth--;
    return result;
  }

  /** Counts a step that makes so many characters. Back references can double a name again and again. */
  protected spend(length: number): void {
    this.#steps += 1 + length / 1024;
    if (this.#steps > MAX_STEPS || length > MAX_NAME_LENGTH) this.fail();
  }
}
