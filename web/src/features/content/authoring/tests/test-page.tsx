import { Button, Group, Stack, Tabs } from '@mantine/core';
import { IconEye } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { StudioCourse } from '#shared/content/authoring/api';
import { slugify } from '#shared/content/catalog/paths';
import { editorPath } from '@/features/content/catalog/studio-paths';
import { notifyFailure } from '@/lib/notify';
import { staffApi } from '@/lib/staff-api';
import { useFilters } from '@/lib/use-filters';
import { NotFound } from '@/ui/not-found';
import { TabList } from '@/ui/staff/console-tabs';
import { factsOf, titleOf } from '../course/item-row';
import { PublishDialog } from '../course/publish-dialog';
import { EditorHeader } from '../editor-header';
import { itemsOf } from '../queries';
import { CheckTab } from './check-tab';
import { LiveTab } from './live/live-tab';
import { PaperTab } from './paper-tab';
import type { TestProps } from './queries';
import { SettingsTab } from './settings/settings-tab';

const TABS = [
  { value: 'paper', label: 'Paper', Panel: PaperTab },
  { value: 'settings', label: 'Settings', Panel: SettingsTab },
  { value: 'check', label: 'Check', Panel: CheckTab },
  { value: 'live', label: 'Live', Panel: LiveTab },
];

function Actions({ course, item }: TestProps) {
  const navigate = useNavigate();
  const [isPublishing, setPublishing] = useState(false);
  const preview = useMutation({
    mutationFn: () => staffApi.testsStaff.previewTest({ id: item.id }),
    onSuccess: ({ attemptId }) =>
      navigate(`/questions/${encodeURIComponent(slugify(item.fields.name))}?attempt=${attemptId}`),
    onError: notifyFailure,
  });
  return (
    <Group gap="xs">
      {item.ready && (
        <Button
          variant="default"
          leftSection={<IconEye size={18} aria-hidden />}
          loading={preview.isPending}
          onClick={() => preview.mutate()}
        >
          Sit a preview
        </Button>
      )}
      <Button disabled={course.state === 'published'} onClick={() => setPublishing(true)}>
        Publish
      </Button>
      {isPublishing && <PublishDialog course={course} onClose={() => setPublishing(false)} />}
    </Group>
  );
}

export default function TestPage({ course, id }: { course: StudioCourse; id: string }) {
  const filters = useFilters();
  const item = itemsOf(course).find((each) => each.id === id);
  if (!item?.test) return <NotFound />;
  const props = { course, item, test: item.test };
  const tabs = TABS.filter(({ value }) => value !== 'live' || props.test.isPublished);
  const current = tabs.find(({ value }) => value === filters.get('tab')) ?? tabs[0];
  return (
    <Stack gap="sm">
      <EditorHeader
        back={{ to: editorPath(course.id), label: course.fields.name }}
        title={titleOf(item)}
        caption={factsOf(item)}
        state={course.state}
      >
        <Actions {...props} />
      </EditorHeader>
      <Tabs keepMounted={false} value={current?.value} onChange={(tab) => filters.set({ tab: tab ?? '' })}>
        <TabList tabs={tabs} />
        {tabs.map(({ value, Panel }) => (
          <Tabs.Panel key={value} value={value}>
            <Panel {...props} />
          </Tabs.Panel>
        ))}
      </Tabs>
    </Stack>
  );
}
