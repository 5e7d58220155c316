import {
  GameFrame,
  type GameProps,
  playedAt,
  type ReactNode,
  StakePicker,
  Store,
  useInView,
  useMemo,
  usePlay,
  useStake,
  useState,
  useStore,
  useText,
  useSeries,
} from 'banca/sdk/ui';
import { cyberSampaInfo } from '../rules/schemas.ts';
import { CyberSampaHelp } from './help.tsx';
import { nudgesOn } from './nudges.ts';
import { BonusBanner, BonusPanel, Paytable } from './panels.tsx';
import { ReelButtons } from './reel-buttons.tsx';
import { Reels } from './reels.tsx';
import { cyberSampaPresenter, EMPTY } from './stage.ts';
import { CYBER_TEXT } from './text.ts';
import { Ticker } from './ticker.tsx';
import { useHolds } from './use-holds.ts';

export function CyberSampaGame(props: GameProps): ReactNode {
  const text = useText(CYBER_TEXT);
  const listed = useMemo(() => cyberSampaInfo.parse(props.catalogue), [props.catalogue]);
  const [store] = useState(() => new Store(EMPTY));
  const play = usePlay(cyberSampaPresenter(store), props);
  const stage = useStore(store);
  const [stakeCents, pickStake] = useStake(play, listed.stakesCents);
  const series = useSeries(props, play, stakeCents);
  const info = useMemo(
    () =>
      series?.game
        ? cyberSampaInfo.parse({ ...listed, ...series.game, stakesCents: listed.stakesCents })
        : listed,
    [listed, series],
  );
  const holds = useHolds(play, stakeCents, listed.series === undefined);
  const nudges = nudgesOn(play);
  const held = stage.motion?.kind === 'spin' ? stage.motion.held : holds.reels;
  const inBonus = stage.bonus?.step === 'spins';
  const { offer } = holds;
  const holdPriceCents = play.phase === 'showing' ? stage.holdPriceCents : null;
  const machine = useInView(play);

  return (
    <GameFrame
      play={play}
      rtp={info.rtp}
      help={<CyberSampaHelp info={info} stakeCents={stakeCents} series={series} />}
      stake={
        <StakePicker
          stakesCents={info.stakesCents}
          stakeCents={stakeCents}
          locked={play.phase !== 'idle'}
          onPick={pickStake}
        />
      }
      bet={{
        label: holds.reels.length > 0 || holdPriceCents !== null ? text.heldSpin : text.spin,
        costCents: holdPriceCents ?? offer?.costCents ?? null,
        place: () => offer && play.driver.bet({ ...offer.bet, mathVersion: info.mathVersion }),
      }}
      onExpiry={text.nudgeExpired}
      skippable={stage.bonus !== null}
    >
      <div className="arcade" data-bonus={inBonus}>
        <h1 className="logo">Cyber Sampa</h1>
        <BonusPanel info={info} bonus={stage.bonus} />
        <div className="machine" ref={machine}>
          <Ticker stage={stage} holds={holds} nudges={nudges} bonusTriggerCount={info.bonusTriggerCount} />
          <Reels
            stage={stage}
            strips={inBonus ? info.bonusReels : info.reels}
            held={held}
            hinted={nudges.map((nudge) => nudge.symbol)}
          />
          <ReelButtons play={play} holds={holds} nudges={nudges} held={held} />
          {stage.bonus?.step === 'intro' && <BonusBanner spinCount={stage.bonus.spinCount} />}
        </div>
        <Paytable
          info={info}
          coinCents={stakeCents / info.coinsPerStake}
          lit={playedAt(play, stakeCents) ? stage.lit : {}}
        />
      </div>
    </GameFrame>
  );
}
