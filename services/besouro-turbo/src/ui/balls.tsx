import { type ReactNode, useText } from 'banca/sdk/ui';
import { BALL_COUNT } from '../rules/schemas.ts';
import type { Stage } from './stage.ts';
import { BESOURO_TEXT } from './text.ts';

const NUMBERS_PER_COLOUR = 15;

function Ball({ number, z = false }: { number: number; z?: boolean }): ReactNode {
  return (
    <span className="ball" data-colour={z ? 'z' : Math.floor((number - 1) / NUMBERS_PER_COLOUR)}>
      {number}
    </span>
  );
}

export function Balls({ stage: { result, ballsOut, zBallOut } }: { stage: Stage }): ReactNode {
  const text = useText(BESOURO_TEXT);
  const out = result?.balls.slice(0, ballsOut) ?? [];
  const zBall = zBallOut ? result?.zBall?.number : undefined;
  const latest = zBall ?? out.at(-1);
  return (
    <section className="tray" aria-label={text.balls}>
      <div className="latest-ball" aria-hidden="true">
        {latest !== undefined && <Ball key={latest} number={latest} z={zBall !== undefined} />}
        <small>{zBall === undefined ? `${ballsOut}/${BALL_COUNT}` : text.zBall}</small>
      </div>
      <ol>
        {Array.from({ length: BALL_COUNT }, (_, place) => {
          const number = out[place];
          return <li key={place}>{number !== undefined && <Ball number={number} />}</li>;
        })}
      </ol>
    </section>
  );
}
