import type { ReactNode } from 'react';
import { useFormats, useText } from '../i18n/locale.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Fitted } from '../parts/fitted.tsx';
import { Icon } from '../parts/icon.tsx';
import { ErrorNotice } from '../parts/notice.tsx';
import { Celebration } from './celebration.tsx';
import { ExpiryNotice } from './expiry-notice.tsx';
import { FreeRoundsHelp, FreeRoundsStatus, FreeStake } from './free-rounds.tsx';
import { FREE_TEXT } from './free-text.ts';
import { outcomeOf } from './outcome.ts';
import { RoundStatus } from './round-status.tsx';
import { TicketLabel } from './series.tsx';
import { StatusStrip } from './status-strip.tsx';
import { ROUND_TEXT } from './text.ts';
import { useKeys } from './use-keys.ts';
import type { Play } from './use-play.ts';
import { useRulesOpen } from './use-rules-open.ts';

interface Props {
  play: Play;
  rtp: number;
  /** Goes under the RTP, where that figure needs a word more. */
  rtpNote?: string;
  help: ReactNode;
  stake: ReactNode;
  /** The main button. A null `costCents` means that no bet can be placed as things stand. */
  bet: { label: string; costCents: number | null; place: () => void };
  /** The title's own items for the status strip. */
  status?: ReactNode;
  /** What was done for a player whose offer ran out of time. */
  onExpiry?: string;
  skippable?: boolean;
  /** For a title with a win screen of its own. */
  ownCelebration?: boolean;
  children: ReactNode;
}

function MainButton({ play, bet }: Pick<Props, 'play' | 'bet'>): ReactNode {
  const text = useText(ROUND_TEXT);
  const { money } = useFormats();
  const freeText = useText(FREE_TEXT);
  const { replay, phase, driver } = play;
  const free = play.freeRounds?.isOn ? play.freeRounds : null;
  const ended = phase === 'idle' && free?.grant.remaining === 0 ? free : null;
  let price = bet.costCents === null ? '—' : money(bet.costCents);
  // Beside a paid offer, "Free" would mislead.
  if (free) price = phase === 'offer' ? '—' : ended ? freeText.ended[ended.grant.status] : freeText.free;
  const ready = phase === 'idle' && !ended && (replay !== null || bet.costCents !== null);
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
      {!replay && (
        <span data-testid="price">
          <Fitted>{price}</Fitted>
        </span>
      )}
    </button>
  );
}

/** What surrounds every title: its scene, the status strip, the control bar, the help and any refusal. */
export function GameFrame({
  play,
  rtp,
  rtpNote,
  help,
  stake,
  bet,
  status,
  onExpiry,
  skippable = true,
  ownCelebration,
  children,
}: Props): ReactNode {
  const text = useText(ROUND_TEXT);
  const { percent, money } = useFormats();
  const rules = useRulesOpen();
  const { game, phase, round, fresh, replay, driver, freeRounds } = play;
  const canSkip = skippable && phase === 'showing';
  const won = round !== null && fresh && outcomeOf(round) === 'win';
  useKeys(canSkip ? { Escape: () => driver.skip() } : {});

  return (
    <div className={`game ${game}`} data-phase={phase} data-won={won}>
      <div className="scene" />
      <StatusStrip replay={replay}>
        <FreeRoundsStatus play={play} />
        {status}
        <TicketLabel ticketId={round?.result?.ticketId} />
      </StatusStrip>
      <div className="game-view">
        <div className="game-notices">
          <ErrorNotice
            error={play.error}
            sentences={play.title.refusals}
            onDismiss={() => driver.dismissError()}
          />
          <ExpiryNotice play={play} outcome={onExpiry} />
        </div>
        <section className="game-body" aria-label={play.title.name} tabIndex={0}>
          {children}
        </section>
      </div>
      {won && !ownCelebration && <Celebration round={round} />}
      <div className="controls">
        <div className="controls-bar">
          <button type="button" className="rules-button" onClick={rules.show}>
            <Icon name="info" />
            <span className="readout">
              <span>RTP {percent(rtp)}</span>
              {rtpNote && <small>{rtpNote}</small>}
              <strong>{text.rules}</strong>
            </span>
          </button>
          <RoundStatus play={play} />
          {canSkip && (
            <button type="button" className="pill-button skip" onClick={() => driver.skip()}>
              {text.skip} <Icon name="skip" />
            </button>
          )}
          {replay ? (
            <p className="readout">
              <span>{text.wagered}</span>
              <strong data-testid="wagered">
                <Fitted>{money(replay.wageredCents)}</Fitted>
              </strong>
            </p>
          ) : freeRounds?.isOn ? (
            <FreeStake {...freeRounds} isIdle={phase === 'idle'} />
          ) : (
            stake
          )}
          <MainButton play={play} bet={bet} />
        </div>
      </div>
      {rules.open && (
        <Dialog title={`${play.title.name} · ${text.rules}`} onClose={rules.hide}>
          {freeRounds && <FreeRoundsHelp grant={freeRounds.grant} />}
          {help}
        </Dialog>
      )}
    </div>
  );
}
