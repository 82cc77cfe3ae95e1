// JSON whose numbers stay as they were written. A double would round an id of over 15 digits.

/** A number that JavaScript would write in another way, such as 9007199254740993 or 1.0. */
class WrittenNumber extends Number {
  #source;

  constructor(source) {
    super(source);
    this.#source = source;
  }

  toJSON() {
    return JSON.rawJSON(this.#source);
  }
}

export const readJson = (text) =>
  JSON.parse(text, (_, value, { source }) =>
    typeof value === "number" && String(value) !== source ? new WrittenNumber(source) : value,
  );

export const isRecord = (value) =>
  value != null && Object.getPrototypeOf(value) === Object.prototype;

const sortKeys = (_, value) =>
  isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Whether two values are the same JSON, whatever the order of their keys. */
export const isSame = (one, other) =>
  JSON.stringify(one, sortKeys) === JSON.stringify(other, sortKeys);
