import {
  HelpEnding,
  HelpSection,
  HelpTable,
  type ReactNode,
  ROUND_TEXT,
  useFormats,
  useText,
} from 'banca/sdk/ui';
import type { Info } from '../rules/schemas.ts';
import { TEXT } from './text.ts';

export function Help({ info, ladderCents }: { info: Info; ladderCents: readonly number[] }): ReactNode {
  const text = useText(TEXT);
  const shared = useText(ROUND_TEXT);
  const { money, percent, duration } = useFormats();
  return (
    <>
      <HelpSection title={text.how} lines={text.rules(info.losingFaces)} />
      <HelpSection
        title={shared.rtp}
        lines={text.returns(percent(info.rtp), money(Math.max(...ladderCents)))}
      >
        <HelpTable
          head={text.head}
          rows={info.steps.map(({ probability, rtp }, at) => [
            at + 1,
            money(ladderCents[at] ?? 0),
            percent(probability),
            percent(rtp),
          ])}
        />
      </HelpSection>
      <HelpEnding mathVersion={info.mathVersion} onExpiry={text.onExpiry(duration(info.offerTtlSeconds))} />
    </>
  );
}
