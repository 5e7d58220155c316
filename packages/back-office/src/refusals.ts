import type { Code, Refusal } from '@banca/contracts/codes';
import { nameOf } from '@banca/contracts/labels';
import type { Locale } from '@banca/sdk/ui/i18n/locale';
import type { Writing } from './figures.ts';
import { LIMIT_NAMES, limitText } from './limits-text.ts';

type Sentence = readonly [en: string, ptBr: string];

const DOWN: Sentence = [
  'A part of the system is down or busy. Try again shortly.',
  'Uma parte do sistema está fora do ar ou ocupada. Tente de novo em instantes.',
];

/** What staff are refused, and why a player's round was. The games word the latter for the player. */
const SENTENCES: Partial<Record<Code, Sentence>> = {
  INVALID_REQUEST: ['The server did not accept one of the values.', 'O servidor não aceitou um dos valores.'],
  FORBIDDEN: ['The role of this key does not allow that.', 'O papel desta chave não permite isso.'],
  NOT_FOUND: ['That no longer exists.', 'Isso não existe mais.'],
  UNKNOWN_GAME: ['There is no such title.', 'Esse jogo não existe.'],
  UNKNOWN_OPERATOR: ['There is no such operator.', 'Esse operador não existe.'],
  UNKNOWN_CURRENCY: [
    "That is not one of the operator's currencies, or not an ISO 4217 code.",
    'Essa moeda não é do operador, ou não é um código ISO 4217.',
  ],
  UNKNOWN_GRANT: ['The player has no such free rounds.', 'O jogador não tem essas rodadas grátis.'],
  KEY_NOT_FOUND: ['The operator has no such key.', 'O operador não tem essa chave.'],
  ROUND_NOT_FOUND: ['There is no round with this id.', 'Não há rodada com este id.'],
  SERIES_NOT_FOUND: ['There is no such series.', 'Essa série não existe.'],
  ROUND_NOT_SETTLED: ['The round has no final result yet.', 'A rodada ainda não tem resultado final.'],
  ROUND_NOT_SET_ASIDE: [
    'Only a round that its title cannot play may be voided.',
    'Só pode ser anulada uma rodada que o jogo não consegue jogar.',
  ],
  LIMITS_CHANGED: [
    'Someone changed this limit meanwhile, so nothing was saved. It now shows their value.',
    'Alguém alterou este limite nesse meio-tempo, e nada foi salvo. Ele já mostra o novo valor.',
  ],
  SETTING_IN_USE: [
    'Accounts depend on that setting: a currency in which money has moved keeps its scale, and a wallet that holds money keeps its kind.',
    'Há contas que dependem dessa configuração: uma moeda já movimentada mantém a escala, e uma carteira com dinheiro mantém o tipo.',
  ],
  LAST_ON_SALE: [
    'That is the last one on sale. Switch the title off instead.',
    'É a última à venda. Em vez disso, desligue o jogo.',
  ],
  NOT_OWED: ['That is no longer owed.', 'Isso já não é devido.'],
  PAYLOAD_TOO_LARGE: ['That is above the size limit.', 'Isso passa do tamanho máximo.'],
  RATE_LIMITED: ['Too many requests. Wait a moment.', 'Pedidos demais. Aguarde um momento.'],
  INTERNAL: ['The server failed. Try again.', 'O servidor falhou. Tente de novo.'],
  OVERLOADED: DOWN,
  UNAVAILABLE: DOWN,
  INSUFFICIENT_FUNDS: ['The balance did not cover the amount.', 'O saldo não cobria o valor.'],
  PLAY_DISABLED: ['All play was switched off.', 'Todos os jogos estavam desligados.'],
  GAME_DISABLED: ['The title was switched off.', 'O jogo estava desligado.'],
  PLAYER_DISABLED: ['The player was switched off.', 'O jogador estava desligado.'],
  SELF_EXCLUDED: ['The player was self-excluded.', 'O jogador estava autoexcluído.'],
  STAKE_LIMIT: ['The bet was past a stake limit.', 'A aposta passava de um limite de apostas.'],
  LOSS_LIMIT: ['The bet could have passed a loss limit.', 'A aposta poderia passar de um limite de perda.'],
  TIME_LIMIT: ["The player's playing time was used up.", 'O tempo de jogo do jogador tinha acabado.'],
  ROUND_TOO_SOON: ['The bet came too soon after the last.', 'A aposta veio cedo demais após a anterior.'],
  ROUND_OPEN: ['Another round was still open.', 'Outra rodada ainda estava aberta.'],
  INVALID_STAKE: ['The title does not take that stake.', 'O jogo não aceita esse valor de aposta.'],
  STALE_MATHS: [
    'The bet named maths that was no longer in play.',
    'A aposta citava uma matemática já substituída.',
  ],
  BET_EXPIRED: ['The bet waited too long, and was not played.', 'A aposta esperou demais e não foi jogada.'],
  ROUND_VOIDED: [
    'The round was voided, and its cost refunded.',
    'A rodada foi anulada, e seu custo, devolvido.',
  ],
  ROUND_LOST: [
    'The round was lost in a restore from backup.',
    'A rodada se perdeu numa restauração de backup.',
  ],
  GRANT_USED_UP: ['The free rounds were used up.', 'As rodadas grátis tinham acabado.'],
  GRANT_EXPIRED: ['The free rounds had expired.', 'As rodadas grátis tinham vencido.'],
  GRANT_CANCELLED: ['The free rounds had been cancelled.', 'As rodadas grátis tinham sido canceladas.'],
  GRANT_MISMATCH: [
    'That bet cannot be played as these free rounds.',
    'Essa aposta não vale como rodada grátis.',
  ],
  WALLET_UNAVAILABLE: ["The operator's wallet did not answer.", 'A carteira do operador não respondeu.'],
  WALLET_REFUSED: ["The operator's wallet refused the debit.", 'A carteira do operador recusou o débito.'],
  WALLET_LIMIT: [
    "The debit was past a limit of the operator's wallet.",
    'O débito passava de um limite da carteira do operador.',
  ],
  WALLET_SESSION_EXPIRED: [
    "The operator's wallet no longer took the session.",
    'A carteira do operador já não aceitava a sessão.',
  ],
};

/** Null for a code that has no sentence here. */
export function refusalText({ code, values }: Refusal, locale: Locale, writing: Writing): string | null {
  const sentence = Object.hasOwn(SENTENCES, code) ? SENTENCES[code as Code] : undefined;
  if (!sentence) return null;
  const said = sentence[locale === 'en' ? 0 : 1];
  const limit = values?.limit;
  const value = code === 'SELF_EXCLUDED' ? values?.liftsAt : (values?.limitCents ?? values?.limitMinutes);
  if (typeof limit !== 'string' || value === undefined) return said;
  return `${said} ${nameOf(LIMIT_NAMES[locale], limit)}: ${limitText(limit, value, locale, writing)}.`;
}
