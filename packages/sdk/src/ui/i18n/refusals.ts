import type { Refusal } from '@banca/contracts/codes';
import { limitSentence } from './limit-sentences.ts';
import type { Locale, Translated } from './locale.ts';

type Sentence = readonly [en: string, ptBr: string];

const SESSION_OVER: Sentence = [
  'Your session has ended. Open the game again from your operator’s site.',
  'Sua sessão terminou. Abra o jogo de novo pelo site do seu operador.',
];
const OFFER_OVER: Sentence = ['That offer has already been answered.', 'Essa oferta já foi respondida.'];
const FALLBACK: Sentence = [
  'That could not be done. Please try again.',
  'Não foi possível concluir. Tente de novo.',
];

/** The platform's refusals that a player can meet. Any other code, a newer one too, gets the fallback. */
const SENTENCES: Readonly<Record<string, Sentence>> = {
  UNAUTHORIZED: SESSION_OVER,
  SESSION_EXPIRED: SESSION_OVER,
  INSUFFICIENT_FUNDS: [
    'Your balance does not cover this. Nothing was charged.',
    'Seu saldo não cobre esse valor. Nada foi cobrado.',
  ],
  GRANT_USED_UP: [
    'You have played all these free rounds. Nothing was charged.',
    'Você já jogou todas essas rodadas grátis. Nada foi cobrado.',
  ],
  GRANT_EXPIRED: [
    'These free rounds have expired. Nothing was charged.',
    'Essas rodadas grátis expiraram. Nada foi cobrado.',
  ],
  GRANT_CANCELLED: [
    'The operator has cancelled these free rounds. Nothing was charged.',
    'O operador cancelou essas rodadas grátis. Nada foi cobrado.',
  ],
  GRANT_MISMATCH: [
    'Your free rounds are not for this bet. Nothing was charged.',
    'Suas rodadas grátis não valem para essa aposta. Nada foi cobrado.',
  ],
  UNKNOWN_GRANT: [
    'These free rounds were not found. Nothing was charged.',
    'Essas rodadas grátis não foram encontradas. Nada foi cobrado.',
  ],
  PLAY_DISABLED: [
    'Play is paused by the operator. Nothing was charged.',
    'O operador pausou os jogos. Nada foi cobrado.',
  ],
  GAME_DISABLED: [
    'This game is paused by the operator. Nothing was charged.',
    'O operador pausou este jogo. Nada foi cobrado.',
  ],
  PLAYER_DISABLED: [
    'Your account cannot play right now. Please contact your operator.',
    'Sua conta não pode jogar agora. Fale com o seu operador.',
  ],
  SELF_EXCLUDED: [
    'You are self-excluded, so you cannot bet.',
    'Você está em autoexclusão e não pode apostar.',
  ],
  STAKE_LIMIT: [
    'This is above your stake limit. Nothing was charged.',
    'Esse valor passa do seu limite de aposta. Nada foi cobrado.',
  ],
  LOSS_LIMIT: [
    'This could take you past your loss limit. Nothing was charged.',
    'Esse valor poderia passar do seu limite de perda. Nada foi cobrado.',
  ],
  TIME_LIMIT: [
    'You have reached your playing-time limit. Nothing was charged.',
    'Você atingiu seu limite de tempo de jogo. Nada foi cobrado.',
  ],
  LOOSENING_NOT_ALLOWED: [
    'A tighter limit is already in force, and only the operator can loosen it. Nothing was changed.',
    'Já vale um limite mais restrito, e só o operador pode afrouxá-lo. Nada foi alterado.',
  ],
  ROUND_TOO_SOON: [
    'The operator sets a minimum time between bets. Wait a moment. Nothing was charged.',
    'O operador exige um tempo mínimo entre apostas. Aguarde um instante. Nada foi cobrado.',
  ],
  WALLET_UNAVAILABLE: [
    'The casino’s wallet did not answer, so this was not played. Anything taken for it will be returned.',
    'A carteira do cassino não respondeu e a jogada não foi feita. Qualquer valor debitado será devolvido.',
  ],
  WALLET_LIMIT: [
    'This is past a limit on your casino account: see it on the casino’s site. Nothing was charged.',
    'Isso passa de um limite da sua conta no cassino: consulte-o no site do cassino. Nada foi cobrado.',
  ],
  WALLET_SESSION_EXPIRED: [
    'Your casino session has ended. Open the game again from the casino’s site. Nothing was charged.',
    'Sua sessão no cassino terminou. Abra o jogo de novo pelo site do cassino. Nada foi cobrado.',
  ],
  WALLET_REFUSED: [
    'The casino refused this payment. Please contact its support. Nothing was charged.',
    'O cassino recusou este pagamento. Fale com o suporte dele. Nada foi cobrado.',
  ],
  NOT_FOUND: ['There is no such page.', 'Essa página não existe.'],
  UNKNOWN_GAME: ['There is no such game.', 'Esse jogo não existe.'],
  ROUND_NOT_FOUND: ['You have no round with that id.', 'Você não tem uma rodada com esse código.'],
  ROUND_OPEN: ['A round is still open. Finish it first.', 'Ainda há uma rodada aberta. Termine-a primeiro.'],
  ROUND_NOT_SETTLED: ['That round has no final result.', 'Essa rodada não tem resultado final.'],
  SEED_NOT_REVEALED: [
    'That round’s server seed is still in use. Rotate your seeds to reveal it.',
    'A semente do servidor dessa rodada ainda está em uso. Troque as sementes para revelá-la.',
  ],
  STALE_SEED_HASH: [
    'Your seeds changed in another window. Check the new hash and rotate again.',
    'Suas sementes mudaram em outra janela. Confira o novo hash e troque de novo.',
  ],
  STALE_MATHS: [
    'The odds changed after this page loaded. It now shows the new ones: check them before you bet. Nothing was charged.',
    'As chances mudaram depois que esta página abriu. Ela já mostra as novas: confira antes de apostar. Nada foi cobrado.',
  ],
  BET_EXPIRED: [
    'Your bet waited too long, so it was not played. Nothing was charged.',
    'Sua aposta esperou demais e não foi jogada. Nada foi cobrado.',
  ],
  ROUND_VOIDED: [
    'The round could not be played, so it was voided. All that it cost is back in your balance.',
    'A rodada não pôde ser jogada e foi anulada. Tudo o que ela custou voltou ao seu saldo.',
  ],
  ROUND_LOST: [
    'The server lost this round in a failure. Please contact your operator.',
    'O servidor perdeu esta rodada em uma falha. Fale com o seu operador.',
  ],
  UNANSWERED: [
    'The server did not answer, so the page stopped trying. If your move got through, it is in your history.',
    'O servidor não respondeu e a página parou de tentar. Se a sua jogada chegou, ela está no seu histórico.',
  ],
  NO_OFFER: OFFER_OVER,
  ACTION_ALREADY_TAKEN: OFFER_OVER,
  OFFER_EXPIRED: [
    'The offer expired, so its default was applied.',
    'A oferta expirou e a opção padrão foi aplicada.',
  ],
  INVALID_STAKE: [
    'That stake is no longer offered. Nothing was charged.',
    'Essa aposta não é mais oferecida. Nada foi cobrado.',
  ],
  ACTION_NOT_OFFERED: ['That choice is not on offer.', 'Essa opção não está em oferta.'],
  BALANCE_LIMIT: ['Your balance is already at its ceiling.', 'Seu saldo já está no teto.'],
};

/** `own` are a title's sentences, which come before the platform's. */
export function refusalSentence(
  refusal: Refusal | null,
  locale: Locale,
  own: Readonly<Record<string, Translated>> = {},
): string {
  const find = <T>(table: Readonly<Record<string, T>>): T | undefined =>
    refusal && Object.hasOwn(table, refusal.code) ? table[refusal.code] : undefined;
  const [en, ptBr] = find(SENTENCES) ?? FALLBACK;
  return find(own)?.[locale] ?? (refusal && limitSentence(refusal, locale)) ?? (locale === 'en' ? en : ptBr);
}
