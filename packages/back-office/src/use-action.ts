import { useState } from 'react';

export interface Action {
  busy: boolean;
  error: unknown;
  run: (task: () => Promise<unknown>) => void;
}

/** Something that the operator sets off: whether it is under way, and why it last failed. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false, error: null });
  return {
    ...state,
    run(task) {
      setState({ busy: true, error: null });
      task().then(
        () => setState({ busy: false, error: null }),
        (error: unknown) => setState({ busy: false, error }),
      );
    },
  };
}
