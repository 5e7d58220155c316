import { scaleBand, scaleLinear } from 'd3-scale';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useFigures } from './text.ts';

const MARGIN = { top: 8, right: 6, bottom: 24 };
/** Of a tick's widest characters, at the chart's font size. */
const CHARACTER_WIDTH = 8;
const LABEL_WIDTH = 64;

/** Where a day's marks go. */
export interface Slot {
  x: number;
  width: number;
  y: (value: number) => number;
}

interface Props<Day> {
  label: string;
  height: number;
  days: readonly Day[];
  /** Every value that must fit. */
  values: readonly number[];
  tick: (value: number) => string;
  marks: (day: Day, slot: Slot) => ReactNode;
}

/** Axes with a slot for each day. It is drawn at the width it has, so its text never scales. */
export function Chart<Day extends { date: string }>({
  label,
  height,
  days,
  values,
  tick,
  marks,
}: Props<Day>): ReactNode {
  const figures = useFigures();
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(280);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const y = scaleLinear(
    [Math.min(...values), Math.max(...values)],
    [height - MARGIN.bottom, MARGIN.top],
  ).nice(4);
  const left = 12 + CHARACTER_WIDTH * Math.max(4, ...y.ticks(4).map((value) => tick(value).length));
  const x = scaleBand(
    days.map(({ date }) => date),
    [left, width - MARGIN.right],
  ).padding(0.25);
  const labelEvery = Math.ceil(LABEL_WIDTH / x.step());
  const slotWidth = Math.min(x.bandwidth(), 72);
  return (
    <div ref={box} className="chart">
      <svg width={width} height={height} role="img" aria-label={label}>
        {y.ticks(4).map((value) => (
          <g key={value} transform={`translate(0 ${y(value)})`}>
            <line className={value === 0 ? 'zero' : 'grid'} x1={left} x2={width} />
            <text x={left - 8} dy="0.35em" textAnchor="end">
              {tick(value)}
            </text>
          </g>
        ))}
        {days.map((day, index) => {
          const middle = (x(day.date) ?? 0) + x.bandwidth() / 2;
          return (
            <g key={day.date}>
              {marks(day, { x: middle - slotWidth / 2, width: slotWidth, y })}
              {(days.length - 1 - index) % labelEvery === 0 && (
                <text x={Math.min(middle, width - 20)} y={height - 6} textAnchor="middle">
                  {figures.day(day.date)}
                </text>
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
