/** Calls each in turn. One that throws stops no other, and its error is thrown at the end. */
export function callAll(callbacks: Iterable<() => void>): void {
  const errors: unknown[] = [];
  for (const callback of [...callbacks]) {
    try {
      callback();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length) throw errors[0];
}

/**
 * Adds a listener to `listeners`, and returns the function that removes it. `connect` runs for
 * the first one, and what it returns runs when the last has gone.
 */
export function subscriber(
  listeners: Set<() => void>,
  connect: () => () => void,
): (listener: () => void) => () => void {
  let disconnect: () => void;
  return (listener) => {
    if (listeners.add(listener).size === 1) disconnect = connect();
    return () => {
      if (listeners.delete(listener) && !listeners.size) disconnect();
    };
  };
}
