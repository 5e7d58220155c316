import { texts } from '../i18n/locale.ts';
import { Store } from '../store.ts';

/** Whether the page's session is a demo. */
export const isDemo = new Store(false);

export const DEMO_TEXT = texts({
  en: { demo: 'DEMO', noPrizes: 'No real prizes' },
  'pt-BR': { demo: 'DEMO', noPrizes: 'Sem prêmios reais' },
});
