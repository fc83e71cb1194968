import { useMemo } from "preact/hooks";

/** The value, and the very same object for as long as it is equal. */
export function useStable<T>(value: T): T {
  const text = JSON.stringify(value);
  return useMemo(() => JSON.parse(text) as T, [text]);
}
