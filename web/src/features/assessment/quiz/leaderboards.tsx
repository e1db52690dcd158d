import { Accordion, Table, Text, Title } from '@mantine/core';
import type { Leaderboard } from '#shared/assessment/grading/api';
import { msg, t } from '#shared/text/messages';
import { useLeaderboards } from '@/features/assessment/grading/queries';
import { Loaded } from '@/ui/loaded';
import { PageLoader } from '@/ui/page-loader';
import { Tag } from '@/ui/tag';

const MEDALS = [
  { name: msg('First'), color: 'yellow-5' },
  { name: msg('Second'), color: 'gray-4' },
  { name: msg('Third'), color: 'orange-4' },
];

function Rank({ rank }: { rank: number }) {
  const medal = MEDALS[rank - 1];
  if (!medal) return rank;
  return (
    <svg viewBox="0 0 24 28" width="24" style={{ verticalAlign: 'middle' }}>
      <title>{t(medal.name)}</title>
      <path d="M4 0h6l2 5 2-5h6l-5 11H9z" fill="var(--mantine-primary-color-7)" />
      <circle cx="12" cy="18" r="9" fill={`var(--mantine-color-${medal.color})`} />
      <text
        x="12"
        y="22"
        textAnchor="middle"
        fontSize="11"
        fontWeight="700"
        fill="var(--mantine-color-black)"
      >
        {rank}
      </text>
    </svg>
  );
}

function Rows({ rows }: Leaderboard) {
  if (rows.length === 0) {
    return (
      <Text size="sm" c="dimmed" p="xs">
        {t('Be the first one to be at the top.')}
      </Text>
    );
  }
  return (
    <Table withRowBorders={false}>
      <Table.Tbody>
        {rows.map(({ rank, name, percent, mine }) => (
          <Table.Tr key={rank} bg={mine ? 'var(--mantine-color-teal-light)' : undefined}>
            <Table.Td w={44} ta="center">
              <Rank rank={rank} />
            </Table.Td>
            <Table.Th scope="row" fw={mine ? 700 : 400} className="breakable">
              {name} {mine && <Tag>{t('You')}</Tag>}
            </Table.Th>
            <Table.Td ta="right" fw={600}>
              {percent}%
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

export function Leaderboards({ quizId }: { quizId: string }) {
  return (
    <section aria-label={t('Top scores')}>
      <Title order={2} size="h3">
        {t('Leaderboard')}
      </Title>
      <Loaded
        query={useLeaderboards(quizId)}
        what={t('the leaderboard')}
        skeleton={<PageLoader height="12rem" />}
      >
        {({ leaderboards }) => (
          <Accordion
            multiple
            order={3}
            defaultValue={leaderboards.map(({ level }) => `L${level}`)}
            styles={{ content: { padding: '0 0 0.5rem' } }}
          >
            {leaderboards.map((board) => (
              <Accordion.Item key={board.level} value={`L${board.level}`}>
                <Accordion.Control px="xs">
                  <strong>L{board.level}</strong> · {t('Level {level}', { level: board.level })}
                </Accordion.Control>
                <Accordion.Panel>
                  <Rows {...board} />
                </Accordion.Panel>
              </Accordion.Item>
            ))}
          </Accordion>
        )}
      </Loaded>
    </section>
  );
}
