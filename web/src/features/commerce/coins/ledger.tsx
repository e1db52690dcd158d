import { Group, Table, Text } from '@mantine/core';
import type { CoinEntry } from '#shared/commerce/coins/api';
import { formatMoney } from '#shared/commerce/money';
import { t } from '#shared/text/messages';
import { formatDate, formatCount } from '@/lib/format';
import { useAtLeast } from '@/lib/screen';
import { coinsTitle } from '@/lib/words';

function Change({ direction, coins }: CoinEntry) {
  const isCredit = direction === 'credit';
  return (
    <Text span fw={700} c={isCredit ? 'var(--color-done)' : 'var(--mantine-color-error)'}>
      {isCredit ? '+' : '−'}
      {formatCount(coins)}
    </Text>
  );
}

const amountOf = ({ amount }: CoinEntry) => (amount === undefined ? undefined : formatMoney(amount));

/** Six columns do not fit a phone, so there each entry takes a few lines. */
function Lines({ entries }: { entries: CoinEntry[] }) {
  return entries.map((entry) => (
    <Group
      key={entry.id}
      justify="space-between"
      wrap="nowrap"
      py="xs"
      style={{ borderBottom: '1px solid var(--color-line)' }}
    >
      <div>
        <Text size="sm" fw={600}>
          {t(entry.remarksPhrase ?? entry.remarks)}
        </Text>
        <Text size="xs" c="dimmed">
          {[formatDate(entry.at), amountOf(entry), t('Success')].filter(Boolean).join(' · ')}
          <br />
          {entry.id}
        </Text>
      </div>
      <Change {...entry} />
    </Group>
  ));
}

export function Ledger({ entries, withAmounts }: { entries: CoinEntry[]; withAmounts?: boolean }) {
  const hasRoom = useAtLeast('sm');
  if (entries.length === 0)
    return <Text c="dimmed">{t('Your transaction history will be visible here')}</Text>;
  if (!hasRoom) return <Lines entries={entries} />;
  const shown = <Cell,>(cells: Cell[]) => cells.filter((_, column) => withAmounts || column !== 2);
  return (
    <Table
      verticalSpacing="xs"
      data={{
        head: shown(['ID', t('Date'), t('Amount'), coinsTitle(), t('Status'), t('Remarks')]),
        body: entries.map((entry) =>
          shown([
            entry.id,
            formatDate(entry.at),
            amountOf(entry),
            <Change key="coins" {...entry} />,
            t('Success'),
            t(entry.remarksPhrase ?? entry.remarks),
          ]),
        ),
      }}
    />
  );
}
