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
