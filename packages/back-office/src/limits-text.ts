import { FOR_EVER, type LimitName } from '@banca/contracts/controls';
import { type Locale, texts } from '@banca/sdk/ui/i18n/locale';
import type { Writing } from './figures.ts';

export const LIMIT_NAMES = texts<Record<LimitName, string>>({
  en: {
    stakeCents: 'Most for one debit',
    dayStakeCents: 'Stakes a day',
    weekStakeCents: 'Stakes a week',
    monthStakeCents: 'Stakes a month',
    dayLossCents: 'Loss a day',
    weekLossCents: 'Loss a week',
    monthLossCents: 'Loss a month',
    dayPlayMinutes: 'Minutes a day',
    weekPlayMinutes: 'Minutes a week',
    monthPlayMinutes: 'Minutes a month',
    excludedUntil: 'Self-exclusion',
  },
  'pt-BR': {
    stakeCents: 'Máximo por débito',
    dayStakeCents: 'Apostas por dia',
    weekStakeCents: 'Apostas por semana',
    monthStakeCents: 'Apostas por mês',
    dayLossCents: 'Perda por dia',
    weekLossCents: 'Perda por semana',
    monthLossCents: 'Perda por mês',
    dayPlayMinutes: 'Minutos por dia',
    weekPlayMinutes: 'Minutos por semana',
    monthPlayMinutes: 'Minutos por mês',
    excludedUntil: 'Autoexclusão',
  },
});

const VALUES = texts({
  en: { none: 'none', forEver: 'permanent', until: 'until' },
  'pt-BR': { none: 'não há', forEver: 'permanente', until: 'até' },
});

export function limitText(
  name: string,
  value: unknown,
  locale: Locale,
  { money, count, time }: Writing,
): string {
  const text = VALUES[locale];
  if (typeof value === 'number') return name.endsWith('Minutes') ? `${count(value)} min` : money(value);
  if (typeof value !== 'string') return text.none;
  return value === FOR_EVER ? text.forEver : `${text.until} ${time(value)}`;
}
