import { nameOf } from '@banca/contracts/labels';
import { titleName } from '@banca/sdk/ui/titles';
import { TERMS } from '../text.ts';
import { controlSentences, settingSentences } from './comparisons.ts';
import { fieldsIn, type Telling } from './telling.ts';

export interface LoggedAction {
  name: readonly [en: string, ptBr: string];
  /** What its subject is the id of, where that has a page or a name. */
  subject?: 'player' | 'round' | 'title';
  say: (entry: Telling) => string | string[];
}

function transfer(verbs: readonly [string, string], nouns: readonly [string, string]): LoggedAction['say'] {
  return ({ t, after, money }) => {
    const [amount, balance] = [money(after.amountCents), money(after.balanceCents)];
    return after.refused
      ? t(
          `${nouns[0]} of ${amount} was refused. The balance stayed ${balance}.`,
          `${nouns[1]} de ${amount} foi recusado. O saldo seguiu em ${balance}.`,
        )
      : t(
          `${verbs[0]} ${amount}, leaving a balance of ${balance}.`,
          `${verbs[1]} ${amount}, deixando o saldo em ${balance}.`,
        );
  };
}

function switched({ t, after }: Telling, en: string, ptBr: string): string {
  return after.enabled
    ? t(`Switched ${en} on.`, `Ligou ${ptBr}.`)
    : t(`Switched ${en} off.`, `Desligou ${ptBr}.`);
}

function version({ t, before, after, short }: Telling, field: string): string {
  return before[field]
    ? t(
        `${short(after[field])}, in place of ${short(before[field])}`,
        `${short(after[field])}, no lugar de ${short(before[field])}`,
      )
    : short(after[field]);
}

function owed({ t, after, money, short }: Telling): string {
  const [amount, round] = [money(after.amountCents), short(after.roundId)];
  return after.kind === 'rollback'
    ? t(`the rollback of ${amount} in round ${round}`, `o estorno de ${amount} da rodada ${round}`)
    : t(`the win of ${amount} in round ${round}`, `o prêmio de ${amount} da rodada ${round}`);
}

/** Every action that Banca logs, as a test checks. An outside title's own are shown field by field. */
export const ACTIONS: Readonly<Record<string, LoggedAction>> = {
  'play.switch': {
    name: ['Switch of all play', 'Ligar ou desligar tudo'],
    say: (entry) => switched(entry, 'all play', 'todos os jogos'),
  },
  'game.switch': {
    name: ["Title's switch", 'Ligar ou desligar jogo'],
    subject: 'title',
    say: (entry) => switched(entry, titleName(entry.subject), titleName(entry.subject)),
  },
  'player.switch': {
    name: ["Player's switch", 'Ligar ou desligar jogador'],
    subject: 'player',
    say: (entry) => switched(entry, 'the player', 'o jogador'),
  },
  'player.limits': { name: ['Limits', 'Limites'], subject: 'player', say: controlSentences },
  'player.deposit': {
    name: ['Deposit', 'Depósito'],
    subject: 'player',
    say: transfer(['Deposited', 'Depositou'], ['A deposit', 'Um depósito']),
  },
  'player.withdrawal': {
    name: ['Withdrawal', 'Saque'],
    subject: 'player',
    say: transfer(['Withdrew', 'Sacou'], ['A withdrawal', 'Um saque']),
  },
  'session.open': {
    name: ['Session opened', 'Sessão aberta'],
    subject: 'player',
    say: ({ t, after, short }) =>
      t(`Opened session ${short(after.sessionId)}.`, `Abriu a sessão ${short(after.sessionId)}.`),
  },
  'session.end': {
    name: ['Session ended', 'Sessão encerrada'],
    subject: 'player',
    say: ({ t, before, after, short, count }) =>
      before.sessionId
        ? t(`Ended session ${short(before.sessionId)}.`, `Encerrou a sessão ${short(before.sessionId)}.`)
        : t(
            `Ended every session: ${count(after.sessions)} in all.`,
            `Encerrou todas as sessões: ${count(after.sessions)} no total.`,
          ),
  },
  'maths.publish': {
    name: ['Maths published', 'Matemática publicada'],
    subject: 'title',
    say: (entry) => `${entry.t('Published version', 'Publicou a versão')} ${version(entry, 'mathVersion')}.`,
  },
  'maths.withdraw': {
    name: ['Maths withdrawn', 'Matemática retirada'],
    subject: 'title',
    say: ({ t, before, short }) =>
      t(
        `Took version ${short(before.mathVersion)} off sale.`,
        `Tirou de venda a versão ${short(before.mathVersion)}.`,
      ),
  },
  'maths.setting': {
    name: ['Maths changed by a setting', 'Matemática trocada por configuração'],
    subject: 'title',
    say: (entry) =>
      `${entry.t('A setting chose version', 'Uma configuração escolheu a versão')} ${version(entry, entry.after.tableVersion ? 'tableVersion' : 'mathVersion')}.`,
  },
  'grant.create': {
    name: ['Free rounds given', 'Rodadas grátis dadas'],
    subject: 'player',
    say({ t, after, count, money, time }) {
      const rounds = `${count(after.count)} × ${money(fieldsIn(after.bet).stakeCents)}`;
      const [title, end] = [titleName(String(after.game)), time(after.expiresAt)];
      return t(
        `Gave free rounds of ${title}: ${rounds}, until ${end}.`,
        `Deu rodadas grátis de ${title}: ${rounds}, até ${end}.`,
      );
    },
  },
  'grant.cancel': {
    name: ['Free rounds cancelled', 'Rodadas grátis canceladas'],
    subject: 'player',
    say: ({ t, before, count }) =>
      t(
        `Cancelled free rounds, with ${count(before.remaining)} left.`,
        `Cancelou rodadas grátis, restando ${count(before.remaining)}.`,
      ),
  },
  'prize-table.publish': {
    name: ['Table published', 'Tabela publicada'],
    subject: 'title',
    say: (entry) =>
      `${entry.t('Chose for the next series the prize table', 'Escolheu para a próxima série a tabela')} ${version(entry, 'tableVersion')}.`,
  },
  'round.drive': {
    name: ['Round driven on', 'Rodada retomada'],
    subject: 'round',
    say: ({ t }) => t("Repeated the round's last step.", 'Repetiu o último passo da rodada.'),
  },
  'round.void': {
    name: ['Round voided', 'Rodada anulada'],
    subject: 'round',
    say: ({ t, after, quote }) =>
      `${t('Voided the round. Reason:', 'Anulou a rodada. Motivo:')} ${quote(after.reason)}`,
  },
  'round.refund': {
    name: ['Round refunded', 'Rodada reembolsada'],
    subject: 'player',
    say: ({ t, after, money, short, quote }) =>
      `${t(`Refunded ${money(after.refundedCents)} for round ${short(after.roundId)}. Reason:`, `Devolveu ${money(after.refundedCents)} da rodada ${short(after.roundId)}. Motivo:`)} ${quote(after.reason)}`,
  },
  'round.replay-link': {
    name: ['Replay link made', 'Link de reprise criado'],
    subject: 'round',
    say: ({ t, after, time }) =>
      `${t('Made a replay link that works until', 'Criou um link de reprise que vale até')} ${time(after.expiresAt)}.`,
  },
  'wallet.retry': {
    name: ['Payment sent again', 'Pagamento reenviado'],
    subject: 'player',
    say: (entry) => entry.t(`Sent ${owed(entry)} again.`, `Reenviou ${owed(entry)}.`),
  },
  'wallet.paid': {
    name: ['Paid by hand', 'Pago à mão'],
    subject: 'player',
    say: (entry) =>
      `${entry.t(`Marked ${owed(entry)} as paid by hand:`, `Marcou como pago à mão ${owed(entry)}:`)} ${entry.quote(entry.after.note)}`,
  },
  'wallet.signing-key': {
    name: ['Signing key replaced', 'Chave de assinatura trocada'],
    say: ({ t }) =>
      t(
        "Replaced the key that signs Banca's calls to the wallet.",
        'Trocou a chave que assina as chamadas da Banca à carteira.',
      ),
  },
  'wallet.drop-keys': {
    name: ['Replaced keys dropped', 'Chaves antigas descartadas'],
    say: ({ t }) =>
      t(
        "Dropped the wallet's replaced secrets and keys.",
        'Descartou os segredos e chaves antigos da carteira.',
      ),
  },
  'operator.put': { name: ["Operator's settings", 'Configurações do operador'], say: settingSentences },
  'key.create': {
    name: ['Key made', 'Chave criada'],
    say: ({ t, after, quote, locale }) =>
      `${t('Made the key', 'Criou a chave')} ${quote(after.name)} (${nameOf(TERMS[locale].roles, String(after.role))}).`,
  },
  'key.revoke': {
    name: ['Key revoked', 'Chave revogada'],
    say: ({ t, before, quote, locale }) =>
      `${t('Revoked the key', 'Revogou a chave')} ${quote(before.name)} (${nameOf(TERMS[locale].roles, String(before.role))}).`,
  },
  'dead-letter.replay': {
    name: ['Letter replayed', 'Mensagem reenviada'],
    say: ({ t }) => t('Published a dead letter again.', 'Reenviou uma mensagem descartada.'),
  },
  'seeds.reseal': {
    name: ['Seeds encrypted again', 'Sementes recifradas'],
    say: ({ t, after, count }) =>
      `${t('Moved seeds to a new encryption key. Players:', 'Passou as sementes para uma nova chave de cifra. Jogadores:')} ${count(after.players)}.`,
  },
  'seeds.retire': {
    name: ['Seeds retired', 'Sementes aposentadas'],
    say: ({ t, after, count }) =>
      `${t('Retired the seeds in use, after a restore. Players:', 'Aposentou as sementes em uso, após uma restauração. Jogadores:')} ${count(after.players)}.`,
  },
};
