import { defineUi } from 'banca/sdk/ui';
import { checks } from './checks.ts';
import { flipInfo } from '../rules/schemas.ts';
import { FlipGame } from './game.tsx';
import { publishing } from './publishing.ts';
import './styles/index.css';

export default defineUi({
  tagline: {
    en: 'Open a case. Land on the knife, and a second wheel spins for the rarest items.',
    'pt-BR': 'Abra uma caixa. Pare no facão e uma segunda roleta gira pelos itens mais raros.',
  },
  Game: FlipGame,
  refusals: {
    UNKNOWN_CASE: {
      en: 'That case is no longer on sale. Nothing was charged.',
      'pt-BR': 'Essa caixa não está mais à venda. Nada foi cobrado.',
    },
  },
  checks,
  freeBets: (catalogue) =>
    flipInfo
      .parse(catalogue)
      .cases.map(({ id, name, priceCents }) => ({ name, bet: { caseId: id, stakeCents: priceCents } })),
  publishing,
});
