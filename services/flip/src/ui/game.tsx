import {
  Fitted,
  GameFrame,
  type GameProps,
  type ReactNode,
  Store,
  useFormats,
  useInView,
  useMemo,
  usePlay,
  useState,
  useStore,
  useText,
  useSeries,
} from 'banca/sdk/ui';
import { type CaseInfo, type FlipItem, flipInfo } from '../rules/schemas.ts';
import { Contents } from './contents.tsx';
import { Crate } from './crate.tsx';
import { FlipHelp } from './help.tsx';
import { ItemPicture } from './item-picture.tsx';
import { Rays } from './rays.tsx';
import { flipPresenter, IDLE, type Stage, type Step } from './stage.ts';
import { FLIP_TEXT } from './text.ts';
import { firstWheel, secondWheel } from './wheel-layout.ts';
import { Knife, WheelView } from './wheel.tsx';

const MOTION = {
  idle: 'waiting',
  opening: 'waiting',
  'first-wheel': 'spinning',
  knife: 'stopped',
  'second-shown': 'waiting',
  'second-wheel': 'spinning',
  won: 'stopped',
} as const satisfies Record<Step, string>;

function Prize({ item }: { item: FlipItem }): ReactNode {
  const text = useText(FLIP_TEXT);
  const { money } = useFormats();
  return (
    <div className="showcase prize" data-rarity={item.rarity} data-testid="prize">
      <div className="showcase-art">
        <Rays />
        <ItemPicture url={item.imageUrl} />
      </div>
      <div className="showcase-text">
        <span className="item-rarity">{text.rarity[item.rarity]}</span>
        <h2 translate="no">{item.name}</h2>
        <strong>
          <Fitted>{money(item.valueCents)}</Fitted>
        </strong>
        <span className="fine-print">{text.paidAsMoney}</span>
      </div>
    </div>
  );
}

function Showcase({ info }: { info: CaseInfo }): ReactNode {
  const text = useText(FLIP_TEXT);
  const { percent } = useFormats();
  return (
    <div className="showcase">
      <div className="showcase-art">
        <Crate info={info} />
      </div>
      <div className="showcase-text">
        <h1 className="logo">FLIP</h1>
        <h2 translate="no">{info.name}</h2>
        <span className="fine-print">
          {info.flipProbability > 0 ? text.flipOdds(percent(info.flipProbability)) : text.noFlip}
        </span>
      </div>
    </div>
  );
}

function Wheels({ items, stage: { step, result } }: { items: CaseInfo['items']; stage: Stage }): ReactNode {
  const second = result?.isFlip === true && ['second-shown', 'second-wheel', 'won'].includes(step);
  const wheel = second ? secondWheel(result) : firstWheel(items, result);
  return (
    <WheelView key={`${second} ${result?.openingId}`} wheel={wheel} motion={MOTION[step]} second={second} />
  );
}

export function FlipGame(props: GameProps): ReactNode {
  const text = useText(FLIP_TEXT);
  const { money } = useFormats();
  const cases = useMemo(
    () => flipInfo.parse(props.catalogue).cases.toSorted((a, b) => a.priceCents - b.priceCents),
    [props.catalogue],
  );
  const [store] = useState(() => new Store(IDLE));
  const play = usePlay(flipPresenter(store), props);
  const stage = useStore(store);
  const [pickedId, setPickedId] = useState<string | null>(null);
  const table = useInView(play);

  const caseOf = (id: string | null | undefined): CaseInfo | undefined =>
    cases.find((each) => each.id === id);
  const onTable = caseOf(stage.result?.caseId);
  // Only the player changes the case that the next tap buys, once they have picked or opened one.
  const wanted = cases.find(({ id }) => id === play.freeBet?.caseId) ?? caseOf(pickedId) ?? onTable;
  const info = wanted ?? cases.find(({ flipProbability }) => flipProbability > 0) ?? cases[0];
  const series = useSeries(props, play, info?.priceCents ?? 0, info?.id);
  if (!info) throw new Error('FLIP has no case on sale');
  const locked = play.phase !== 'idle' || play.replay !== null || play.freeBet !== null;
  const pick = (id: string): void => {
    if (locked) return;
    setPickedId(id);
    store.set(IDLE);
  };

  return (
    <GameFrame
      play={play}
      rtp={info.rtp}
      help={<FlipHelp info={info} series={series} />}
      stake={
        <p className="readout">
          <span>{text.price}</span>
          <strong>
            <Fitted>{money(info.priceCents)}</Fitted>
          </strong>
        </p>
      }
      bet={{
        label: text.open,
        costCents: info.priceCents,
        place() {
          setPickedId(info.id);
          play.driver.bet({ caseId: info.id, stakeCents: info.priceCents, mathVersion: info.mathVersion });
        },
      }}
      ownCelebration
    >
      <div className="flip-table" ref={table} data-step={stage.step}>
        {stage.step === 'won' && stage.result ? (
          <Prize item={stage.result.item} />
        ) : (
          <Showcase info={onTable ?? info} />
        )}
        <Wheels items={(onTable ?? info).items} stage={stage} />
      </div>
      <div className="case-tabs" role="group" aria-label={text.cases}>
        {cases.map((each) => (
          <button
            key={each.id}
            type="button"
            data-case={each.id}
            translate="no"
            aria-label={`${each.name} ${money(each.priceCents)}`}
            aria-pressed={each === info}
            aria-disabled={locked && each !== info}
            onClick={() => pick(each.id)}
          >
            <Crate info={each} />
            <span className="item-name">{each.name}</span> <strong>{money(each.priceCents)}</strong>
          </button>
        ))}
      </div>
      {stage.step === 'knife' && <Knife />}
      <Contents info={info} />
    </GameFrame>
  );
}
