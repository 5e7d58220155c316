import { stalledRequests } from '@banca/sdk/ui/api/client';
import { useText } from '@banca/sdk/ui/i18n/locale';
import { useStore } from '@banca/sdk/ui/store';
import type { ReactNode } from 'react';
import { SHELL_TEXT } from './text.ts';

export function ConnectionNotice(): ReactNode {
  const text = useText(SHELL_TEXT);
  if (useStore(stalledRequests) === 0) return null;
  return (
    <div className="notice connection" role="alert">
      <div className="spinner" />
      <p>{text.reconnecting}</p>
    </div>
  );
}
