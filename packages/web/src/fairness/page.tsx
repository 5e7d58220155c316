import { useText } from '@banca/sdk/ui/i18n/locale';
import type { ReactNode } from 'react';
import { OwnRound, RoundPicker } from './own-round.tsx';
import { PastedRecord } from './pasted.tsx';
import { SeedsPanel } from './seeds-panel.tsx';
import { FAIRNESS_TEXT } from './text.ts';
import { useSeeds } from './use-seeds.ts';
import './fairness.css';
import './report.css';

export function FairnessPage({ roundId }: { roundId: string | null }): ReactNode {
  const text = useText(FAIRNESS_TEXT);
  const seeds = useSeeds();
  return (
    <div className="page fairness">
      <div>
        <h1>{text.heading}</h1>
        <p className="lede">{text.lede}</p>
      </div>
      {roundId && <OwnRound roundId={roundId} seeds={seeds} />}
      <ol className="how">
        {text.how.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      <SeedsPanel seeds={seeds} />
      <RoundPicker />
      <PastedRecord />
    </div>
  );
}

/** For a lab, or anyone else who has a record and no session. */
export function PublicFairnessPage(): ReactNode {
  return (
    <main>
      <div className="page fairness">
        <h1>Banca · {useText(FAIRNESS_TEXT).heading}</h1>
        <PastedRecord />
      </div>
    </main>
  );
}
