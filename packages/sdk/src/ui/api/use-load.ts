import { useCallback, useEffect, useState } from 'react';

export interface Loaded<T> {
  value: T | null;
  error: unknown;
  reload: () => void;
}

/** Runs `load` now and whenever it changes, so the caller keeps it stable. A reload keeps the old value meanwhile. */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>): Loaded<T> {
  const [state, setState] = useState<{ from: unknown; value: T | null; error: unknown } | null>(null);
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    const finish = (value: T | null, error: unknown): void => {
      if (!leaving.signal.aborted) setState({ from: load, value, error });
    };
    load(leaving.signal).then(
      (value) => finish(value, null),
      (error: unknown) => finish(null, error),
    );
    return () => leaving.abort();
  }, [load, turn]);
  const reload = useCallback(() => setTurn((last) => last + 1), []);
  const current = state?.from === load ? state : null;
  return { value: current?.value ?? null, error: current?.error ?? null, reload };
}
