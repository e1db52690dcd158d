import { Anchor, Button, Group, Text } from '@mantine/core';
import { IconPlayerPlay } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { practicePath } from '#shared/assessment/practice/paths';
import type { Analysis, AnalysisGroup } from '#shared/assessment/tests/fields';
import { MAX_QUERY_LENGTH } from '#shared/discovery/search/rules';
import { t } from '#shared/text/messages';
import { useOpenSubjects } from '@/features/discovery/site/queries';
import { api } from '@/lib/api';
import { Panel } from '../panel';

const LECTURES_SHOWN = 2;

function Lectures({ topic }: { topic: string }) {
  const { data } = useQuery({
    queryKey: ['lectures-on', topic],
    queryFn: () => api.search.search({ q: topic.slice(0, MAX_QUERY_LENGTH), kind: 'lecture' }),
  });
  return data?.results.slice(0, LECTURES_SHOWN).map(({ id, name, path }) => (
    <Anchor key={id} component={Link} to={path} size="sm" display="block">
      <Group component="span" gap={6} wrap="nowrap" mih={44}>
        <IconPlayerPlay size={16} title={t('Lecture')} style={{ flex: 'none' }} /> {name}
      </Group>
    </Anchor>
  ));
}

function Weak({ group, isTopic }: { group: AnalysisGroup; isTopic: boolean }) {
  const { name, marks, maxMarks } = group;
  const wanted = (isTopic ? group.subject : name)?.toLowerCase();
  const subject = useOpenSubjects().data?.subjects.find((each) => each.name.toLowerCase() === wanted);
  return (
    <div>
      <Group justify="space-between" wrap="nowrap">
        <div className="breakable">
          <Text fw={600}>{name}</Text>
          <Text size="sm" c="dimmed">
            {group.subject && `${group.subject} · `}
            {t('{marks} of {total} marks', { marks, total: maxMarks })}
          </Text>
        </div>
        {subject && (
          <Button
            component={Link}
            to={practicePath({ subject: subject.name, topics: isTopic ? [name] : [] })}
            aria-label={t('Practise {name}', { name })}
            variant="default"
            flex="none"
          >
            {t('Practise')}
          </Button>
        )}
      </Group>
      {isTopic && <Lectures topic={name} />}
    </div>
  );
}

export function Weakest({ weakest, topics }: Analysis) {
  if (weakest.length === 0) return null;
  return (
    <Panel title={t('What to work on')} text={t('Where you missed the most marks.')}>
      {weakest.map((group) => (
        <Weak key={`${group.subject} ${group.name}`} group={group} isTopic={topics.length > 0} />
      ))}
    </Panel>
  );
}
