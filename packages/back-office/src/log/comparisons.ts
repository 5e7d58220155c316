import { type Controls, controls } from '@banca/contracts/controls';
import { nameOf } from '@banca/contracts/labels';
import { DEFAULT_SETTINGS, type Operator } from '@banca/contracts/operator';
import { LIMIT_NAMES, limitText } from '../limits-text.ts';
import { PATHS, SETTINGS, type Setting, valueAt } from '../operators/settings.ts';
import { optionText, SETTINGS_TEXT } from '../operators/settings-text.ts';
import { fieldsIn, type Telling } from './telling.ts';

function changed({ t }: Telling, name: string, was: string, is: string): string {
  return t(`Changed “${name}” from ${was} to ${is}.`, `Mudou “${name}” de ${was} para ${is}.`);
}

function waitingIn(side: unknown): Map<string, { value: unknown; from: string }> {
  const pending: Controls['pending'] = controls.shape.pending.safeParse(side).data ?? [];
  return new Map(
    pending.flatMap(({ change, from }) =>
      Object.entries(change).map(([name, value]) => [name, { value, from }] as const),
    ),
  );
}

export function controlSentences(entry: Telling): string[] {
  const { t, before, after, locale, writing } = entry;
  const [was, is] = [fieldsIn(before.limits), fieldsIn(after.limits)];
  const [waited, waits] = [waitingIn(before.pending), waitingIn(after.pending)];
  return Object.keys(is).flatMap((limit) => {
    const name = nameOf(LIMIT_NAMES[locale], limit);
    const shown = (value: unknown): string => limitText(limit, value, locale, writing);
    const [old, now, waiting] = [was[limit] ?? null, is[limit] ?? null, waits.get(limit)];
    const sentences: string[] = [];
    if (old !== now && now !== null && (old === null || limit === 'excludedUntil'))
      sentences.push(t(`Set “${name}”: ${shown(now)}.`, `Definiu “${name}”: ${shown(now)}.`));
    else if (old !== now) sentences.push(changed(entry, name, shown(old), shown(now)));
    if (!waiting && waited.has(limit))
      sentences.push(
        t(`Cancelled the waiting change to “${name}”.`, `Cancelou a mudança de “${name}” que aguardava.`),
      );
    if (waiting && waiting.from !== waited.get(limit)?.from) {
      const [value, from] = [shown(waiting.value), writing.time(waiting.from)];
      sentences.push(
        waiting.value === null
          ? t(
              `Asked to remove “${name}”, from ${from}.`,
              `Pediu para remover “${name}”, a partir de ${from}.`,
            )
          : t(
              `Asked to loosen “${name}”: ${value}, from ${from}.`,
              `Pediu para abrandar “${name}”: ${value}, a partir de ${from}.`,
            ),
      );
    }
    return sentences;
  });
}

export function settingSentences(entry: Telling): string[] {
  const { t, before, after, locale, quote, count } = entry;
  const words = SETTINGS_TEXT[locale];
  const isNew = before.name === undefined;
  const was = { ...DEFAULT_SETTINGS, name: after.name, ...before };
  const none = t('none', 'nenhum');
  function shown(settings: unknown, path: (typeof PATHS)[number] | 'currencies'): string {
    const value = valueAt(settings, path);
    if (path === 'currencies')
      return ((value ?? []) as Operator['currencies'])
        .map(({ code, scale }) => `${code} ×${scale}`)
        .join(', ');
    const { options }: Setting = SETTINGS[path];
    if (options) return optionText(value ?? options[0], words);
    if (typeof value === 'number') return count(value);
    const text = Array.isArray(value) ? value.join(', ') : value;
    return text ? quote(text) : none;
  }
  const sentences = [...PATHS, 'currencies' as const]
    .filter((path) => shown(was, path) !== shown(after, path))
    .map((path) =>
      path === 'wallet.publicKey'
        ? t("Changed the operator's public key.", 'Mudou a chave pública do operador.')
        : changed(entry, words.fields[path][0], shown(was, path), shown(after, path)),
    );
  if (isNew)
    return [`${t('Added the operator', 'Adicionou o operador')} ${quote(after.name)}.`, ...sentences];
  if (sentences.length > 0 || valueAt(after, 'wallet.kind') !== 'softswiss') return sentences;
  return [
    t(
      "Saved the settings. Only the wallet's secret, which is never logged, can have changed.",
      'Salvou as configurações. Só o segredo da carteira, que nunca é registrado, pode ter mudado.',
    ),
  ];
}
