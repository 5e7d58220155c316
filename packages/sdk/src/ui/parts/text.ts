import { texts } from '../i18n/locale.ts';

export const PARTS_TEXT = texts({
  en: { close: 'Close', loading: 'Loading…' },
  'pt-BR': { close: 'Fechar', loading: 'Carregando…' },
});
