import {
  GameFrame,
  type GameProps,
  playedAt,
  type ReactNode,
  StakePicker,
  Store,
  useEffect,
  useFormats,
  useInView,
  useMemo,
  usePlay,
  useStake,
  useState,
  useStore,
  useText,
  TicketLabel,
} from 'banca/sdk/ui';
import { besouroResult, besouroInfo } from '../rules/schemas.ts';
import { Balls } from './balls.tsx';
import { Cards } from './cards.tsx';
import { BesouroHelp } from './help.tsx';
import { Patterns } from './patterns.tsx';
import { besouroPresenter, EMPTY, winsShown } from './stage.ts';
import { BESOURO_TEXT } from './text.ts';
import { ZBallBoard } from './z-ball-board.tsx';

export function BesouroGame(props: GameProps): ReactNode {
  const text = useText(BESOURO_TEXT);
  const info = useMemo(() => besouroInfo.parse(props.catalogue), [props.catalogue]);
  const [store] = useState(() => new Store(EMPTY));
  const play = usePlay(besouroPresenter(store), props);
  const stage = useStore(store);
  const [stakeCents, pickStake] = useStake(play, info.stakesCents);
  const offers = play.round?.offers ?? [];
  const zBallOffer = offers.length > 0 ? stage.result?.zBallOffer : null;
  const table = useInView(play);
  const { percent } = useFormats();
  const onSale = info.series.find((series) => series.stakeCents === stakeCents);

  // The next series may have another prize table, which the rules must show.
  const seriesId = props.replay ? undefined : stage.result?.seriesId;
  const isListed = info.series.some((series) => series.seriesId === seriesId);
  const { reloadCatalogue } = props;
  useEffect(() => {
    if (seriesId && !isListed) reloadCatalogue();
  }, [seriesId, isListed, reloadCatalogue]);

  return (
    <GameFrame
      play={play}
      status={<TicketLabel ticketId={besouroResult.safeParse(play.round?.result).data?.ticket?.ticket_id} />}
      rtp={onSale?.rtp ?? info.rtp}
      rtpNote={onSale && text.withoutZBall(percent(onSale.rtpWithoutZBall))}
      help={<BesouroHelp info={info} stakeCents={stakeCents} />}
      stake={
        <StakePicker
          stakesCents={info.stakesCents}
          stakeCents={stakeCents}
          locked={play.phase !== 'idle'}
          onPick={pickStake}
        />
      }
      onExpiry={text.offerExpired}
      bet={{ label: text.buy, costCents: stakeCents, place: () => play.driver.bet({ stakeCents }) }}
    >
      <div className="clearing" data-offer={Boolean(zBallOffer)}>
        <div className="mascot">
          <img src="/art/besouro-turbo/mascot.svg" alt="" />
          <h1 className="logo">Besouro Turbo</h1>
        </div>
        <div className="bingo-table" ref={table}>
          <Balls stage={stage} />
          <Cards stage={stage} offered={zBallOffer?.numbers ?? []} />
        </div>
        {zBallOffer ? (
          <ZBallBoard prize={zBallOffer} offers={offers} onAct={(action) => play.driver.act(action)} />
        ) : (
          <Patterns
            patterns={info.patterns}
            stakeCents={stakeCents}
            lit={playedAt(play, stakeCents) ? winsShown(stage).map((win) => win.pattern) : []}
          />
        )}
      </div>
    </GameFrame>
  );
}
