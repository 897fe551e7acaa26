/** Looks up an own key only, so that a move may be named "constructor". */
export function lookUp<Value>(
  table: Readonly<Partial<Record<string, Value>>> | undefined,
  key: string,
): Value | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}
