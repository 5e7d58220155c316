import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useState } from 'react';

const TEXT = texts({
  en: { copy: 'Copy', copied: 'Copied' },
  'pt-BR': { copy: 'Copiar', copied: 'Copiado' },
});

/** One click selects the whole value, for a page served without TLS, where there is no clipboard to write to. */
export function Copyable({ value }: { value: string }): ReactNode {
  const text = useText(TEXT);
  const [copied, setCopied] = useState<string>();
  const copy = (): void =>
    void navigator.clipboard.writeText(value).then(
      () => setCopied(value),
      () => setCopied(undefined),
    );
  return (
    <div className="copyable">
      <code data-testid="copyable">{value}</code>
      {isSecureContext && (
        <button type="button" onClick={copy}>
          {copied === value ? text.copied : text.copy}
        </button>
      )}
    </div>
  );
}
