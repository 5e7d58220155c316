import type { Round } from '@banca/contracts/round';
import type { Check } from '@banca/sdk/title';
import { Icon } from '@banca/sdk/ui';
import { useFormats, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES } from '@banca/sdk/ui/titles';
import type { ReactNode } from 'react';
import { CHECK_WORDS } from './check-words.ts';
import { FAIRNESS_TEXT } from './text.ts';

export const STATUS_ICONS = {
  passed: 'check',
  failed: 'close',
  unchecked: 'clock',
  skipped: 'minus',
} as const;

function Step({ check, round }: { check: Check; round: Round | undefined }): ReactNode {
  const text = useText(FAIRNESS_TEXT);
  const locale = useLocale();
  const formats = useFormats(round?.currency);
  const ui = TITLES.get(round?.game ?? '')?.ui;
  const words = new Map(Object.entries({ ...CHECK_WORDS[locale], ...ui?.checks?.[locale] }));
  // A title that brings no words for a check of its own has only its English detail to show.
  const [topic, due, failed] = words.get(check.code ?? check.name) ?? [check.name, check.detail];

  const taken = round?.actions[Number(check.values?.choice) - 1];
  const said = (taken && ui?.describeAction?.(taken.action, locale)) ?? taken?.action.type ?? null;
  const say = (sentence: typeof due): string =>
    typeof sentence === 'string' ? sentence : sentence({ said, ...check.values }, formats);
  const status = check.skipped && check.status === 'passed' ? 'skipped' : check.status;
  const complaint = (): string => (failed ? say(failed) : `${say(due)} ${text.recordDiffers}`);
  return (
    <li data-status={status} data-check={check.name}>
      <span>
        <Icon name={STATUS_ICONS[status]} />
      </span>
      <strong>
        {topic}: <em>{text.status[status]}</em>
      </strong>
      <p>{status === 'failed' ? complaint() : say(due)}</p>
    </li>
  );
}

/** `round` is missing where the record could not be read. */
export function Steps({ checks, round }: { checks: readonly Check[]; round: Round | undefined }): ReactNode {
  const text = useText(FAIRNESS_TEXT);
  return (
    <div>
      <h3>{text.steps}</h3>
      <ol className="steps">
        {checks.map((check, index) => (
          <Step key={index} check={check} round={round} />
        ))}
      </ol>
      <details className="technical">
        <summary>{text.technical}</summary>
        <p className="fine-print">{text.sameCode}</p>
        {checks.map(({ name, detail }, index) => (
          <code key={index} lang="en">
            {name}: {detail}
          </code>
        ))}
      </details>
    </div>
  );
}
