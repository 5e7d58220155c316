import { Fitted, type ReactNode, useFormats, useText } from 'banca/sdk/ui';
import { type CyberSampaInfo, PAYING_SYMBOLS } from '../rules/schemas.ts';
import type { BonusProgress, Stage } from './stage.ts';
import { SymbolPicture } from './symbol.tsx';
import { CYBER_TEXT } from './text.ts';

const TOP_BAND = 13;

export function bandLabel(count: string): string {
  return Number(count) === TOP_BAND ? `${count}+` : count;
}

export function Paytable({
  info,
  coinCents,
  lit,
}: {
  info: CyberSampaInfo;
  coinCents: number;
  lit: Stage['lit'];
}): ReactNode {
  const text = useText(CYBER_TEXT);
  const { money } = useFormats();
  return (
    <section className="neon-panel pays" aria-label={text.paytable}>
      {PAYING_SYMBOLS.map((symbol) => (
        <div key={symbol} className="pay" data-symbol={symbol}>
          <SymbolPicture symbol={symbol} />
          <dl>
            {Object.entries(info.paytable[symbol])
              .toReversed()
              .map(([count, coins]) => (
                <div key={count} data-lit={Math.min(lit[symbol] ?? 0, TOP_BAND) === Number(count)}>
                  <dt>{bandLabel(count)}</dt>
                  <dd>
                    <Fitted>{money(coins * coinCents)}</Fitted>
                  </dd>
                </div>
              ))}
          </dl>
        </div>
      ))}
    </section>
  );
}

export function BonusPanel({
  info,
  bonus,
}: {
  info: CyberSampaInfo;
  bonus: BonusProgress | null;
}): ReactNode {
  const text = useText(CYBER_TEXT);
  const { money } = useFormats();
  return (
    <section className="neon-panel bonus-panel" data-active={bonus !== null} aria-label={text.bonus}>
      <SymbolPicture symbol="BONUS" />
      {bonus ? (
        <>
          <p className="readout">
            <span>{text.spinCounter}</span>
            <strong data-testid="bonus-spin">
              {bonus.spin}/{bonus.spinCount}
            </strong>
          </p>
          <p className="readout multiplier">
            <span>{text.multiplier}</span>
            <strong key={bonus.multiplier} data-testid="bonus-multiplier">
              ×{bonus.multiplier}
            </strong>
          </p>
          <p className="readout">
            <span>{text.bonusTotal}</span>
            <strong data-testid="bonus-total">
              <Fitted>{money(bonus.totalCents)}</Fitted>
            </strong>
          </p>
        </>
      ) : (
        <p>{text.trigger(info.bonusTriggerCount, info.bonusSpins)}</p>
      )}
    </section>
  );
}

export function BonusBanner({ spinCount }: { spinCount: number }): ReactNode {
  const text = useText(CYBER_TEXT);
  return (
    <div className="bonus-banner" role="status">
      <strong className="logo">{text.bonus}</strong>
      <span>{text.freeSpins(spinCount)}</span>
    </div>
  );
}
