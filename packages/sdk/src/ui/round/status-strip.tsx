import type { Round } from '@banca/contracts/round';
import { type ReactNode, useContext } from 'react';
import { useFormats, useText } from '../i18n/locale.ts';
import { DEMO_TEXT, isDemo } from '../session/demo.ts';
import { useStore } from '../store.ts';
import { FrameStatus } from './frame-status.ts';
import { ROUND_TEXT } from './text.ts';

function ReplayFacts({ round }: { round: Round }): ReactNode {
  const text = useText(ROUND_TEXT);
  const { dateTime } = useFormats();
  return (
    <>
      <span className="replay-time">
        {text.replay} <b>{dateTime(round.createdAt)}</b>
      </span>
      <a href={`#/fairness/${round.roundId}`}>{text.verify}</a>
      <span>
        {text.round} <code data-testid="round-id">{round.roundId}</code>
      </span>
    </>
  );
}

/** One low row above the game, for what a player may want to glance at. */
export function StatusStrip({ replay, children }: { replay: Round | null; children: ReactNode }): ReactNode {
  const fromPage = useContext(FrameStatus);
  const { demo, noPrizes } = useText(DEMO_TEXT);
  const isPlayMoney = useStore(isDemo);
  return (
    <div className="status-strip">
      {isPlayMoney && (
        <span data-testid="demo">
          <mark>{demo}</mark> {noPrizes}
        </span>
      )}
      {replay ? <ReplayFacts round={replay} /> : fromPage}
      {children}
    </div>
  );
}
