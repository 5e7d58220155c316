import type { MathsWarning } from '@banca/contracts/maths';
import { texts } from '@banca/sdk/ui/i18n/locale';

/** The words of the Catalogue and Publish screens. */
export const MATHS_TEXT = texts({
  en: {
    name: 'Name',
    price: 'Price',
    rtp: 'RTP',
    lowestRtp: 'RTP with the worst choices',
    hitRate: 'Hit rate',
    topPrize: 'Top prize',
    topOdds: 'Odds of the top prize',
    oneIn: (count: string) => `1 in ${count}`,
    before: 'Before',
    after: 'After',
    changes: 'What changes',
    figure: 'Figure',
    odds: 'Odds',
    prize: 'Prize',
    publish: 'Publish',
    replace: 'Replace',
    unpublished: 'Nothing is published yet. Check that this is what the file should say.',
    warnings: {
      REPLACES: (name: string) => `This replaces ${name}, which is on sale or queued.`,
      RENAMES: (name: string) =>
        `It has the id of ${name}, and another name. If this sheet is a copy, give it an id of its own.`,
      LARGE_PRIZE: () => 'Its top prize is unusually large. Check the values.',
      OFF_PROFILE: () => "Its RTP is not the operator's profile.",
    } satisfies Record<MathsWarning, (name: string) => string>,
    fitted: 'Chances that were fitted',
    fittedNote: (total: string) =>
      `As written they add up to ${total}. They were moved to whole rolls that make 100%.`,
    row: 'Row',
    written: 'Written',
    fittedTo: 'Fitted',
  },
  'pt-BR': {
    name: 'Nome',
    price: 'Preço',
    rtp: 'RTP',
    lowestRtp: 'RTP com as piores escolhas',
    hitRate: 'Frequência de prêmio',
    topPrize: 'Maior prêmio',
    topOdds: 'Chance do maior prêmio',
    oneIn: (count: string) => `1 em ${count}`,
    before: 'Antes',
    after: 'Depois',
    changes: 'O que muda',
    figure: 'Dado',
    odds: 'Chances',
    prize: 'Prêmio',
    publish: 'Publicar',
    replace: 'Substituir',
    unpublished: 'Nada foi publicado ainda. Confira se é isto que o arquivo deveria dizer.',
    warnings: {
      REPLACES: (name: string) => `Isto substitui ${name}, que está à venda ou na fila.`,
      RENAMES: (name: string) =>
        `Tem o ID de ${name}, e outro nome. Se esta planilha é uma cópia, dê a ela um ID próprio.`,
      LARGE_PRIZE: () => 'O maior prêmio é muito alto. Confira os valores.',
      OFF_PROFILE: () => 'O RTP não é o do perfil do operador.',
    },
    fitted: 'Chances que foram ajustadas',
    fittedNote: (total: string) =>
      `Como foram escritas, somam ${total}. Foram ajustadas para sorteios inteiros que somam 100%.`,
    row: 'Linha',
    written: 'Escrita',
    fittedTo: 'Ajustada',
  },
});
