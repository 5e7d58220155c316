import { Refused } from '@banca/sdk/ui/api/client';
import { useFormats, useLocale } from '@banca/sdk/ui/i18n/locale';
import type { ReactNode } from 'react';
import { useOperator } from '../access.ts';
import { Fault, Note } from '../parts.tsx';
import { inPortuguese } from './faults.ts';
import { publishingOf } from './publishing.ts';

/** Why a maths file was refused, by row and cause. */
export function FileFault({ game, error }: { game: string; error: unknown }): ReactNode {
  const locale = useLocale();
  const formats = useFormats(useOperator().currencies[0]?.code);
  if (!(error instanceof Refused && ['INVALID_FILE', 'INVALID_MATHS'].includes(error.refusal.code)))
    return <Fault error={error} />;
  const { refusal } = error;
  const translated =
    locale === 'pt-BR' ? inPortuguese(refusal, publishingOf(game).faults, formats) : undefined;
  return (
    <Note tone="bad">
      <p>
        <span lang={translated ? undefined : 'en'}>{translated ?? refusal.detail}</span>{' '}
        <code>{refusal.code}</code>
      </p>
    </Note>
  );
}
