import {
  GameFrame,
  type GameProps,
  type ReactNode,
  StakePicker,
  Store,
  useFormats,
  useMemo,
  usePlay,
  useStake,
  useState,
  useStore,
  useText,
} from 'banca/sdk/ui';
import { info as infoSchema } from '../rules/schemas.ts';
import { CASH_OUT, prizeAt, ROLL } from '../rules/title.ts';
import { Die } from './die.tsx';
import { Help } from './help.tsx';
import { EMPTY, presenter } from './stage.ts';
import { TEXT } from './text.ts';

export function Game(props: GameProps): ReactNode {
  const text = useText(TEXT);
  const { money } = useFormats();
  const info = useMemo(() => infoSchema.parse(props.catalogue), [props.catalogue]);
  const [store] = useState(() => new Store(EMPTY));
  const play = usePlay(presenter(store), props);
  const stage = useStore(store);
  const [stakeCents, pickStake] = useStake(play, info.stakesCents);

  const onSaleCents = info.steps.map(({ percent }) => prizeAt(stakeCents, percent));
  // A round on screen keeps its own prizes, which may be those of earlier maths.
  const ladderCents = stage.ladderCents ?? onSaleCents;
  const pick = (cents: number): void => {
    pickStake(cents);
    store.set(EMPTY);
  };

  return (
    <GameFrame
      play={play}
      rtp={info.rtp}
      help={<Help info={info} ladderCents={onSaleCents} />}
      stake={
        <StakePicker
          stakesCents={info.stakesCents}
          stakeCents={stakeCents}
          locked={play.phase !== 'idle'}
          onPick={pick}
        />
      }
      bet={{ label: text.roll, costCents: stakeCents, place: () => play.driver.bet({ stakeCents }) }}
    >
      <h1 className="logo">My Title</h1>
      <div className="felt" data-ending={stage.ending} data-rolling={stage.rolling}>
        <ol className="ladder" aria-label={text.ladder}>
          {ladderCents.map((prizeCents, at) => (
            <li key={prizeCents} aria-current={at + 1 === stage.step && 'step'}>
              <span>{money(prizeCents)}</span>
              <Die face={stage.dice[at] ?? 0} />
            </li>
          ))}
        </ol>
        <div className="throw">
          <Die face={stage.rolling ? 0 : (stage.dice.at(-1) ?? 0)} />
          <p role="status">{stage.ending ? text.endings[stage.ending] : text.risk(info.losingFaces)}</p>
        </div>
      </div>
      <div className="choices">
        {play.phase === 'offer' && (
          <>
            <button type="button" className="pill-button" onClick={() => play.driver.act(ROLL)}>
              {text.rollAgain}
            </button>
            <button type="button" className="pill-button" onClick={() => play.driver.act(CASH_OUT)}>
              {text.cashOut} {money(ladderCents[stage.step - 1] ?? 0)}
            </button>
          </>
        )}
      </div>
    </GameFrame>
  );
}
