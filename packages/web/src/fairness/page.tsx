import type { ReactNode } from 'react';

export function FairnessPage({ roundId }: { roundId: string | null }): ReactNode {
  return <section className="page">{roundId}</section>;
}
