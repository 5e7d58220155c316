import { type ReactNode, useState } from 'react';
import { useFormats, useText } from '../i18n/locale.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { ErrorNotice } from '../parts/notice.tsx';
import { Celebration } from './celebration.tsx';
import { outcomeOf } from './outcome.ts';
import { RoundStatus } from './round-status.tsx';
import { ROUND_TEXT } from './text.ts';
import { useKeys } from './use-keys.ts';
import type { Play } from './use-play.ts';

interface Props {
  play: Play;
  rtp: number;
  help: ReactNode;
  stake: ReactNode;
  /** The main button. A null `costCents` means that no bet can be placed as things stand. */
  bet: { label: string; costCents: number | null; place: () => void };
  skippable?: boolean;
  /** For a title with a win screen of its own. */
  ownCelebration?: boolean;
  children: ReactNode;
}

function MainButton({ play, bet }: Pick<Props, 'play' | 'bet'>): ReactNode {
  const text = useText(ROUND_TEXT);
  const { money } = useFormats();
  const { replay, phase, driver } = play;
  const ready = phase === 'idle' && (replay !== null || bet.costCents !== null);
  const press = (): void => {
    if (!ready) return;
    if (replay) driver.replay(replay);
    else bet.place();
  };
  useKeys({ ' ': press });
  return (
    <button
      type="button"
      className="play-button"
      data-testid="play"
      aria-disabled={!ready}
      onClick={press}
      // A held Enter would otherwise bet again as each round ends.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      <strong>{replay ? text.watchAgain : bet.label}</strong>
      {!replay && <span data-testid="price">{bet.costCents === null ? '—' : money(bet.costCents)}</span>}
    </button>
  );
}

/** What surrounds every title: its scene, the control bar, the help and any refusal. */
export function GameFrame({
  play,
  rtp,
  help,
  stake,
  bet,
  skippable = true,
  ownCelebration,
  children,
}: Props): ReactNode {
  const text = useText(ROUND_TEXT);
  const { percent, dateTime } = useFormats();
  const [helpOpen, setHelpOpen] = useState(false);
  const { game, phase, round, fresh, replay, driver } = play;
  const canSkip = skippable && phase === 'showing';
  const won = round !== null && fresh && outcomeOf(round) === 'win';
  useKeys(canSkip ? { Escape: () => driver.skip() } : {});

  return (
    <div className={`game ${game}`} data-phase={phase} data-won={won}>
      <div className="scene" />
      <div className="game-body">{children}</div>
      {won && !ownCelebration && <Celebration round={round} />}
      <div className="controls">
        <div className="controls-above">
          <ErrorNotice
            error={play.error}
            sentences={play.title.refusals}
            onDismiss={() => driver.dismissError()}
          />
          {canSkip && (
            <button type="button" className="pill-button skip" onClick={() => driver.skip()}>
              {text.skip} <Icon name="skip" />
            </button>
          )}
        </div>
        <div className="controls-bar">
          <button type="button" className="rules-button" onClick={() => setHelpOpen(true)}>
            <Icon name="info" />
            <span className="readout">
              <span>RTP {percent(rtp)}</span>
              <strong>{text.rules}</strong>
            </span>
          </button>
          <RoundStatus play={play} />
          {replay ? (
            <p className="readout replay-label">
              <span>
                {text.replay} · {dateTime(replay.createdAt)}
              </span>
              <a href={`#/fairness/${replay.roundId}`}>{text.verify}</a>
            </p>
          ) : (
            stake
          )}
          <MainButton play={play} bet={bet} />
        </div>
      </div>
      {helpOpen && (
        <Dialog title={`${play.title.name} · ${text.rules}`} onClose={() => setHelpOpen(false)}>
          {help}
        </Dialog>
      )}
    </div>
  );
}
