import { useEffect, useState } from 'react';

/** `value`, one painted frame late. `useDeferredValue` would start its work before that paint. */
export function useAfterPaint<Value>(value: Value): Value {
  const [painted, setPainted] = useState(value);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setTimeout(() => setPainted(value)));
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return painted;
}
