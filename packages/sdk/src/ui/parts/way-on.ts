import { createContext, type ReactNode } from 'react';

/** What the page offers after a refusal, such as a deposit. `onUsed` takes the notice away. */
export const WayOn = createContext<(code: string, onUsed: (() => void) | undefined) => ReactNode>(() => null);
