import type { Round } from '@banca/contracts/round';
import { Icon } from '@banca/sdk/ui';
import { useFormats, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { refusalSentence } from '@banca/sdk/ui/i18n/refusals';
import { FREE_TEXT } from '@banca/sdk/ui/round/free-text';
import { outcomeOf } from '@banca/sdk/ui/round/outcome';
import { ROUND_TEXT } from '@banca/sdk/ui/round/text';
import { TITLES } from '@banca/sdk/ui/titles';
import type { ReactNode } from 'react';
import { HISTORY_TEXT } from './text.ts';
import './history.css';

function RoundRow({ round }: { round: Round }): ReactNode {
  const text = useText(HISTORY_TEXT);
  const { replay, verify } = useText(ROUND_TEXT);
  const { free } = useText(FREE_TEXT);
  const { money, dateTime } = useFormats(round.currency);
  const title = TITLES.get(round.game);
  const locale = useLocale();
  const ending =
    round.refusal?.code === 'ROUND_VOIDED'
      ? text.voided
      : `${text.refused} ${refusalSentence(round.refusal ?? null, locale, title?.ui?.refusals)}`;
  const standing = round.status === 'refused' ? ending : text.open;
  const settled = round.status === 'settled';
  return (
    <li className="round-row" data-round={round.roundId}>
      <img src={title?.files.cover ?? '/art/banca.svg'} alt="" width={48} height={48} />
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
            <strong>{round.grantId && round.wageredCents === 0 ? free : money(round.wageredCents)}</strong>
          </p>
          <p className="readout" data-outcome={outcomeOf(round)}>
            <span>{round.paidAt === null && round.winCents > 0 ? text.onItsWay : text.paid}</span>
            <strong>{money(round.winCents)}</strong>
          </p>
        </div>
      ) : (
        <p className="round-amounts fine-print">{standing}</p>
      )}
      <div className="round-links">
        {settled && title?.ui && (
          <a className="pill-button" href={`#/replay/${round.roundId}`} aria-label={replay}>
            <Icon name="play" /> <span>{replay}</span>
          </a>
        )}
        {settled && (
          <a className="pill-button" href={`#/fairness/${round.roundId}`} aria-label={verify}>
            <Icon name="shield" /> <span>{verify}</span>
          </a>
        )}
        {!settled && round.status !== 'refused' && title?.ui && (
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
