import { useEffect, useState } from "preact/hooks";

/** A value, until it has been the same for a while. */
export function useBriefly<T>(value: T, milliseconds: number): T | null {
  // What was there before this came on screen is old news.
  const [expired, setExpired] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(() => value), milliseconds);
    return () => clearTimeout(timer);
  }, [value]);
  return value === expired ? null : value;
}
