import {
  GameFrame,
  type GameProps,
  Icon,
  type Play,
  type ReactNode,
  StakePicker,
  Store,
  useFormats,
  useInView,
  useKeys,
  useMemo,
  usePlay,
  useStake,
  useState,
  useStore,
  useText,
} from 'banca/sdk/ui';
import { cyberSampaInfo, cyberSampaResult, REEL_COUNT } from '../rules/schemas.ts';
import { CyberSampaHelp } from './help.tsx';
import { BonusBanner, BonusPanel, Paytable } from './panels.tsx';
import { Reels } from './reels.tsx';
import { cyberSampaPresenter, EMPTY, type Stage } from './stage.ts';
import { CYBER_TEXT } from './text.ts';
import { type Holds, useHolds } from './use-holds.ts';

const REELS = Array.from({ length: REEL_COUNT }, (_, reel) => reel);

interface Nudge {
  reel: number;
  symbol: string;
  paysCents: number;
}

function nudgesOn({ round }: Play): Nudge[] {
  if (round?.status !== 'awaiting_action') return [];
  const { spin_result, coin_cents } = cyberSampaResult.parse(round.result);
  return spin_result.nudge_offers
    .filter(({ reel }) => round.offers.some(({ action }) => action.reel === reel))
    .map(({ reel, symbol, total_win_after }) => ({ reel, symbol, paysCents: total_win_after * coin_cents }));
}

interface Controls {
  stage: Stage;
  holds: Holds;
  nudges: readonly Nudge[];
}

function Ticker({ stage: { lit, bonus, capped }, holds, nudges }: Controls): ReactNode {
  const text = useText(CYBER_TEXT);
  const { money } = useFormats();
  const names: Record<string, string> = text.symbol;
  const wins = Object.entries(lit)
    .map(([symbol, count]) => `${count} × ${names[symbol] ?? symbol}`)
    .join(' + ');
  let line = wins || text.payAnywhere;
  if (nudges.length > 0) line = text.pickNudge;
  else if (holds.reels.length === REEL_COUNT) line = text.tooManyHolds;
  else if (holds.reels.length > 0 && holds.offer) line = text.holdPrice(money(holds.offer.costCents));
  else if (holds.reels.length > 0 && holds.quoted) line = text.holdNotOffered;
  else if (capped) line = text.capped;
  else if (bonus && bonus.spinCents > 0) line = `${wins} · ×${bonus.multiplier} = ${money(bonus.spinCents)}`;
  return (
    <p className="ticker" aria-live="polite">
      {line}
    </p>
  );
}

/** One button under each reel: a hold toggle, or a nudge while one is on offer there. */
function ReelButtons({
  play,
  holds,
  nudges,
  held,
}: Omit<Controls, 'stage'> & { play: Play; held: readonly number[] }): ReactNode {
  const text = useText(CYBER_TEXT);
  const { money } = useFormats();
  const press = (reel: number): void => {
    if (nudges.some((nudge) => nudge.reel === reel)) play.driver.act({ type: 'nudge', reel });
    else holds.toggle(reel);
  };
  useKeys(Object.fromEntries(REELS.map((reel) => [String(reel + 1), () => press(reel)])));
  return (
    <div className="reel-buttons">
      {REELS.map((reel) => {
        const nudge = nudges.find((each) => each.reel === reel);
        const isHeld = held.includes(reel);
        return nudge ? (
          // Its own key, or the hold toggle that replaces it would inherit the focus, and the next Space.
          <button
            key={`nudge ${reel}`}
            type="button"
            className="nudge"
            data-nudge={reel}
            aria-label={text.nudgeReel(reel + 1, money(nudge.paysCents))}
            onClick={() => press(reel)}
          >
            <Icon name="up" />
            <span>{money(nudge.paysCents)}</span>
          </button>
        ) : (
          <button
            key={reel}
            type="button"
            aria-label={text.holdReel(reel + 1)}
            aria-pressed={isHeld}
            aria-disabled={!holds.available}
            onClick={() => press(reel)}
          >
            <Icon name={isHeld ? 'lock' : 'unlocked'} />
            <span>{isHeld ? text.held : text.hold}</span>
          </button>
        );
      })}
    </div>
  );
}

export function CyberSampaGame(props: GameProps): ReactNode {
  const text = useText(CYBER_TEXT);
  const info = useMemo(() => cyberSampaInfo.parse(props.catalogue), [props.catalogue]);
  const [store] = useState(() => new Store(EMPTY));
  const play = usePlay(cyberSampaPresenter(store), props);
  const stage = useStore(store);
  const [stakeCents, pickStake] = useStake(play, info.stakesCents);
  const holds = useHolds(play, stakeCents);
  const nudges = nudgesOn(play);
  const held = stage.motion?.kind === 'spin' ? stage.motion.held : holds.reels;
  const inBonus = stage.bonus?.step === 'spins';
  const { offer } = holds;
  const machine = useInView(play);

  return (
    <GameFrame
      play={play}
      rtp={info.rtp}
      help={<CyberSampaHelp info={info} stakeCents={stakeCents} />}
      stake={
        <StakePicker
          stakesCents={info.stakesCents}
          stakeCents={stakeCents}
          locked={play.phase !== 'idle'}
          onPick={pickStake}
        />
      }
      bet={{
        label: holds.reels.length > 0 ? text.heldSpin : text.spin,
        costCents: offer?.costCents ?? null,
        place: () => offer && play.driver.bet(offer.bet),
      }}
      skippable={stage.bonus !== null}
    >
      <div className="arcade" data-bonus={inBonus}>
        <h1 className="logo">Cyber Sampa</h1>
        <BonusPanel info={info} bonus={stage.bonus} />
        <div className="machine" ref={machine}>
          <Ticker stage={stage} holds={holds} nudges={nudges} />
          <Reels
            stage={stage}
            strips={inBonus ? info.bonusReels : info.reels}
            held={held}
            hinted={nudges.map((nudge) => nudge.symbol)}
          />
          <ReelButtons play={play} holds={holds} nudges={nudges} held={held} />
          {stage.bonus?.step === 'intro' && <BonusBanner spinCount={stage.bonus.spinCount} />}
        </div>
        <Paytable info={info} coinCents={stakeCents / info.coinsPerStake} lit={stage.lit} />
      </div>
    </GameFrame>
  );
}
