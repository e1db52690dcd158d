import { NativeSelect, Skeleton, Stack, Text } from '@mantine/core';
import { IconTargetArrow } from '@tabler/icons-react';
import { useState } from 'react';
import type { StaffSubject, SubjectAccess } from '#shared/assessment/practice/staff-api';
import { pluralize } from '#shared/pluralize';
import { formatCount } from '@/lib/format';
import { site } from '@/lib/site';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch, useAdminQuery } from '@/lib/staff-queries';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { type Column, DataTable } from '@/ui/staff/data-table';

const choices = () => [
  { value: 'closed', label: 'Closed' },
  { value: 'free', label: 'Free' },
  { value: 'paid', label: `With ${site.brand.words.fuel}` },
];

function confirmationOf({ name, questions, inPaidQuizzes }: StaffSubject, access: SubjectAccess) {
  if (access === 'closed') {
    const text =
      'Its sets and its revision cards go out of sight. Students have them back, with their record, if you open it again.';
    return { title: `Close ${name}?`, text, yes: 'Close it' };
  }
  const who = access === 'free' ? 'Every student' : `Students with ${site.brand.words.fuel}`;
  const paid =
    inPaidQuizzes > 0 ? `Paid quizzes use ${formatCount(inPaidQuizzes)} of them.` : 'No paid quiz uses them.';
  return {
    title: `Open ${name} ${access === 'free' ? 'for free' : `with ${site.brand.words.fuel}`}?`,
    text: `${who} can then practise ${pluralize(questions, 'question')} and see the solutions. ${paid} A quiz attempt is not ranked if its student has seen one of its keys.`,
    yes: 'Open it',
  };
}

function AccessSelect({ subject }: { subject: StaffSubject }) {
  const [access, setAccess] = useState<SubjectAccess>();
  return (
    <>
      <NativeSelect
        aria-label={`Who may practise ${subject.name}`}
        w={128}
        data={choices()}
        value={access ?? subject.access}
        onChange={({ currentTarget }) => setAccess(currentTarget.value as SubjectAccess)}
      />
      {access && (
        <ConfirmDialog
          {...confirmationOf(subject, access)}
          onConfirm={() =>
            saveAndRefetch(staffApi.practiceStaff.setAccess({ subject: subject.name, access }))
          }
          onClose={() => setAccess(undefined)}
        />
      )}
    </>
  );
}

const countColumn = (
  title: string,
  field: 'questions' | 'topics' | 'inPaidQuizzes' | 'hidden',
): Column<StaffSubject> => ({
  title,
  numeric: true,
  wideOnly: true,
  cell: (subject) => formatCount(subject[field]),
});

const COLUMNS: Column<StaffSubject>[] = [
  {
    title: 'Subject',
    cell: ({ name, questions, inPaidQuizzes }) => (
      <>
        <Text size="sm" fw={600} style={{ overflowWrap: 'anywhere' }}>
          {name}
        </Text>
        <Text size="xs" c="dimmed" hiddenFrom="md">
          {pluralize(questions, 'question')}, {formatCount(inPaidQuizzes)} in paid quizzes
        </Text>
      </>
    ),
  },
  { title: 'Practice', cell: (subject) => <AccessSelect subject={subject} /> },
  countColumn('Questions', 'questions'),
  countColumn('In paid quizzes', 'inPaidQuizzes'),
  countColumn('Topics', 'topics'),
  countColumn('Never shown', 'hidden'),
];

export function SubjectsTab() {
  const query = useAdminQuery(['practice-subjects'], () => staffApi.practiceStaff.listSubjects());
  return (
    <Loaded query={query} what="the subjects" skeleton={<Skeleton h={280} />}>
      {({ subjects, withoutSubject }) =>
        subjects.length === 0 ? (
          <Message
            icon={IconTargetArrow}
            tone="teal"
            title="No question has a subject"
            text="Give questions a subject in the library. You can then open it here, for students to practise by topic."
          />
        ) : (
          <Stack gap="sm">
            <Text size="sm" c="dimmed">
              Students practise an open subject by topic. Exam-only questions, and those that give marks to
              all, are never shown.
              {withoutSubject > 0 &&
                ` Nor are those without a subject, of which there are ${formatCount(withoutSubject)}.`}
            </Text>
            <DataTable label="Subjects" rows={subjects} columns={COLUMNS} keyOf={({ name }) => name} />
          </Stack>
        )
      }
    </Loaded>
  );
}
