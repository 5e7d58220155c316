import type { ReportDay } from '@banca/contracts/report';
import { useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import type { ReactNode } from 'react';
import { Chart } from './chart.tsx';
import { Card } from './parts.tsx';
import { REPORT_TEXT } from './report-text.ts';
import { useFigures } from './text.ts';

const COLOURS = ['#d98a04', '#6d4fd6', '#0e9384', '#c2417a', '#2f7fd1'];

interface Props {
  days: readonly ReportDay[];
  games: readonly string[];
}

function colourOf(index: number): string | undefined {
  return COLOURS[index % COLOURS.length];
}

function Legend({
  of,
}: {
  of: readonly (readonly [text: string, mark: string, color?: string])[];
}): ReactNode {
  return (
    <ul className="legend">
      {of.map(([text, mark, color]) => (
        <li key={text}>
          <i className={mark} style={{ color }} /> {text}
        </li>
      ))}
    </ul>
  );
}

export function RevenueChart({ days, games }: Props): ReactNode {
  const text = useText(REPORT_TEXT);
  const figures = useFigures();
  return (
    <Card
      title={text.revenueByDay(figures.symbol)}
      tools={<Legend of={games.map((game, index) => [titleName(game), 'bar', colourOf(index)])} />}
    >
      <Chart
        label={text.revenueByDay(figures.symbol)}
        height={200}
        days={days}
        values={[0, 100, ...days.flatMap(({ titles }) => titles.map((title) => title.grossRevenueCents))]}
        tick={figures.shortMoney}
        marks={({ date, titles }, { x, width, y }) =>
          titles.map(({ game, grossRevenueCents: cents }) => (
            <rect
              key={game}
              fill={colourOf(games.indexOf(game))}
              x={x + (games.indexOf(game) * width) / games.length}
              width={(0.88 * width) / games.length}
              y={y(Math.max(cents, 0))}
              height={Math.abs(y(cents) - y(0))}
              rx={1.5}
            >
              <title>{`${titleName(game)}, ${figures.day(date)}: ${figures.money(cents)}`}</title>
            </rect>
          ))
        }
      />
    </Card>
  );
}

function RtpChart({ days, game, color }: { days: Props['days']; game: string; color?: string }): ReactNode {
  const text = useText(REPORT_TEXT);
  const figures = useFigures();
  const own = days.map(({ date, titles }) => ({ date, ...titles.find((title) => title.game === game) }));
  const values = own.flatMap(({ actualRtp, rtpBand }) => [actualRtp, rtpBand?.low, rtpBand?.high]);
  return (
    <figure style={{ color }}>
      <figcaption>{titleName(game)}</figcaption>
      <Chart
        label={`${titleName(game)}: ${text.rtpByDay}`}
        height={170}
        days={own}
        values={[0.9, 1, ...values.filter((value) => typeof value === 'number')]}
        tick={(value) => `${Math.round(value * 100)}%`}
        marks={({ date, actualRtp, theoreticalRtp: theory, rtpBand: band, verdict }, { x, width, y }) =>
          typeof actualRtp === 'number' && (
            <g>
              <title>{`${figures.day(date)}: ${figures.percent(actualRtp)}`}</title>
              {band && (
                <rect
                  className="band"
                  x={x}
                  width={width}
                  y={y(band.high)}
                  height={y(band.low) - y(band.high)}
                  rx={2}
                />
              )}
              {theory && (
                <rect
                  className="theory"
                  x={x}
                  width={width}
                  y={y(theory.high) - 0.75}
                  height={y(theory.low) - y(theory.high) + 1.5}
                />
              )}
              <circle
                className={verdict === 'above' || verdict === 'below' ? 'actual outside' : 'actual'}
                cx={x + width / 2}
                cy={y(actualRtp)}
                r={Math.min(4, Math.max(2, width / 2))}
              />
            </g>
          )
        }
      />
    </figure>
  );
}

export function RtpCharts({ days, games }: Props): ReactNode {
  const text = useText(REPORT_TEXT);
  return (
    <Card
      title={text.rtpByDay}
      note={text.bandNote}
      tools={
        <Legend
          of={[
            [text.actual, 'dot'],
            [text.theory, 'line'],
            [text.band, 'area'],
          ]}
        />
      }
    >
      <div className="multiples">
        {games.map((game, index) => (
          <RtpChart key={game} days={days} game={game} color={colourOf(index)} />
        ))}
      </div>
    </Card>
  );
}
