import type { Round } from '@banca/contracts/round';
import type { ReactNode } from 'react';
import { useFormats, useText } from '../i18n/locale.ts';
import { outcomeOf } from '../round/outcome.ts';
import { ROUND_TEXT } from '../round/text.ts';
import { Icon } from '../shell/icon.tsx';
import { TITLES } from '../titles.ts';
import { HISTORY_TEXT } from './text.ts';
import './history.css';

function RoundRow({ round }: { round: Round }): ReactNode {
  const text = useText(HISTORY_TEXT);
  const { replay, verify } = useText(ROUND_TEXT);
  const { money, dateTime } = useFormats();
  const title = TITLES.get(round.game);
  const settled = round.status === 'settled';
  return (
    <li className="round-row" data-round={round.roundId}>
      <img src={title ? `/art/covers/${round.game}.svg` : '/art/banca.svg'} alt="" width={48} height={48} />
      <p className="round-name">
        <strong>{title?.name ?? round.game}</strong>
        <time className="fine-print" dateTime={round.createdAt}>
          {dateTime(round.createdAt)}
        </time>
      </p>
      {settled ? (
        <div className="round-amounts">
          <p className="readout">
            <span>{text.wagered}</span>
            <strong>{money(round.wageredCents)}</strong>
          </p>
          <p className="readout" data-outcome={outcomeOf(round)}>
            <span>{text.paid}</span>
            <strong>{money(round.winCents)}</strong>
          </p>
        </div>
      ) : (
        <p className="round-amounts fine-print">{round.status === 'refused' ? text.refused : text.open}</p>
      )}
      <div className="round-links">
        {settled && title && (
          <a className="pill-button" href={`#/replay/${round.roundId}`} aria-label={replay}>
            <Icon name="play" /> <span>{replay}</span>
          </a>
        )}
        {settled && (
          <a className="pill-button" href={`#/fairness/${round.roundId}`} aria-label={verify}>
            <Icon name="shield" /> <span>{verify}</span>
          </a>
        )}
        {!settled && round.status !== 'refused' && (
          <a className="pill-button primary" href={`#/play/${round.game}`}>
            {text.resume}
          </a>
        )}
      </div>
    </li>
  );
}

export function RoundList({ rounds }: { rounds: readonly Round[] }): ReactNode {
  return (
    <ul>
      {rounds.map((round) => (
        <RoundRow key={round.roundId} round={round} />
      ))}
    </ul>
  );
}
