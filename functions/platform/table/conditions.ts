/** Collects an expression's attribute names and values, so that no text is ever interpolated into it. */
export class Placeholders {
  readonly #names: Record<string, string> = {};
  readonly #values: Record<string, unknown> = {};
  #count = 0;

  /** A dot reaches into a map, and an index into a list: `chapters[0].name`. */
  name(path: string) {
    return path
      .split('.')
      .map((part) => part.replace(/^[^]*?(?=(?:\[\d+\])?$)/, (name) => this.#add(this.#names, '#', name)))
      .join('.');
  }

  value(value: unknown) {
    return this.#add(this.#values, ':', value);
  }

  #add(into: Record<string, unknown>, sign: string, entry: unknown) {
    const placeholder = `${sign}p${this.#count++}`;
    into[placeholder] = entry;
    return placeholder;
  }

  /** DynamoDB rejects an empty map of names or of values. */
  toRequest() {
    return {
      ...(Object.keys(this.#names).length > 0 && { ExpressionAttributeNames: this.#names }),
      ...(Object.keys(this.#values).length > 0 && { ExpressionAttributeValues: this.#values }),
    };
  }
}

export type Condition = (placeholders: Placeholders) => string;

export const missing =
  (attribute = 'pk'): Condition =>
  (p) =>
    `attribute_not_exists(${p.name(attribute)})`;

export const exists =
  (attribute = 'pk'): Condition =>
  (p) =>
    `attribute_exists(${p.name(attribute)})`;

const comparison =
  (operator: string) =>
  (attribute: string, value: unknown): Condition =>
  (p) =>
    `${p.name(attribute)} ${operator} ${p.value(value)}`;

export const equals = comparison('=');
export const greaterThan = comparison('>');
export const lessThan = comparison('<');
export const atMost = comparison('<=');
export const atLeast = comparison('>=');

export const contains =
  (set: string, member: string): Condition =>
  (p) =>
    `contains(${p.name(set)}, ${p.value(member)})`;

export const not =
  (clause: Condition): Condition =>
  (p) =>
    `NOT ${clause(p)}`;

export const sizeBelow =
  (attribute: string, size: number): Condition =>
  (p) =>
    `size(${p.name(attribute)}) < ${p.value(size)}`;

/** The attribute still has the value that was read, or is still absent. */
export const unchanged = (attribute: string, read: unknown) =>
  read === undefined ? missing(attribute) : equals(attribute, read);

// DynamoDB rejects doubled parentheses, so each level wraps its clauses and never itself.
const joinWith =
  (operator: string) =>
  (...clauses: [Condition, Condition, ...Condition[]]): Condition =>
  (p) =>
    clauses.map((clause) => `(${clause(p)})`).join(` ${operator} `);

export const all = joinWith('AND');
export const any = joinWith('OR');

/** Each attribute equals its given value; undefined values are ignored. With none, there is no condition. */
export function matching(values: Record<string, unknown>): Condition | undefined {
  const [first, second, ...rest] = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : equals(name, value),
  );
  return first && second ? all(first, second, ...rest) : first;
}
