import { Autocomplete, Checkbox, NativeSelect, Progress, Skeleton, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { MAX_TEST_QUESTIONS } from '#shared/assessment/grading/attempts';
import { MAX_BANK_QUESTIONS } from '#shared/assessment/library/limits';
import { MAX_LABEL_LENGTH } from '#shared/assessment/questions/question';
import { MAX_PAPER_QUESTIONS } from '#shared/assessment/tests/limits';
import { DEFAULT_SECTION } from '#shared/assessment/tests/paper';
import type { StudioCourse } from '#shared/content/authoring/api';
import { chapterIdOf, parseId, TEST_ID } from '#shared/content/catalog/ids';
import { pluralize } from '#shared/pluralize';
import { sumOf } from '#shared/sum';
import { readTypedNumber } from '#shared/typed-number';
import { bankPath } from '@/features/content/catalog/studio-paths';
import { invalidInput } from '@/lib/api-error';
import { notify } from '@/lib/notify';
import { staffApi } from '@/lib/staff-api';
import { Dialog } from '@/ui/dialog';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { NumberField } from '@/ui/number-field';
import { toChoices } from '@/ui/staff/choices';
import { itemsOf, useStreams, useStudioCourse, withStudioRefetch } from '../queries';
import type { ActionProps } from './bulk-dialogs';
import { useDestinationName, useTargetBank } from './destination';
import { sendInBatches } from './queries';

const DEFAULT_COUNT = 10;

/** Each value is a test's id, a chapter's for its quiz, or the course's for its certification. */
const placesIn = ({ id, chapters, certification }: StudioCourse) => [
  ...chapters.flatMap((chapter) => {
    const quiz = chapter.items.find(({ kind }) => kind === 'quiz');
    return [
      {
        value: chapter.id,
        label: quiz ? `The quiz "${quiz.fields.name}"` : `A new quiz in "${chapter.name}"`,
      },
      ...chapter.items.flatMap((item) =>
        item.test ? { value: item.id, label: `The test "${item.fields.name}" in "${chapter.name}"` } : [],
      ),
    ];
  }),
  ...(certification ? [{ value: id, label: 'The certification' }] : []),
];

/** A quiz without questions would keep its course from being published. */
async function removeIfEmpty(id: string) {
  const { courseId } = parseId(id);
  const quiz = itemsOf(await staffApi.studio.getCourse({ id: courseId })).find((item) => item.id === id);
  if (quiz?.levels.length === 0)
    await staffApi.studio.editCourse({ id: courseId, edit: { type: 'remove', id, stamp: quiz.stamp } });
}

function AddForm({ course, selection, onClose }: ActionProps & { course: StudioCourse }) {
  const { filter, ticked, count: available } = selection;
  const [navigate, targetBank = '', places] = [useNavigate(), useTargetBank(), placesIn(course)];
  const target = TEST_ID.test(targetBank) ? targetBank : chapterIdOf(targetBank);
  const [place, setPlace] = useState((places.find(({ value }) => value === target) ?? places[0])?.value);
  const sections = itemsOf(course)
    .find(({ id }) => id === place)
    ?.test?.outline.sections.map(({ name }) => name);
  const [typedSection, setSection] = useState<string>();
  const section = sections && (typedSection ?? sections.at(-1) ?? '');
  const [typedCount, setCount] = useState(String(Math.min(available, DEFAULT_COUNT)));
  const [isPool, setPool] = useState(false);
  const [percent, setPercent] = useState(0);
  // The first sample is kept, so that neither a double tap nor a retry after a lost reply adds a second.
  const drawn = useRef<{ request: string; ids: string[] }>(undefined);
  const mayPool = ticked.length === 0 && place !== course.id && !sections && available <= MAX_BANK_QUESTIONS;
  const mostQuestions = sections ? MAX_PAPER_QUESTIONS : MAX_BANK_QUESTIONS;
  const count = readTypedNumber(typedCount);
  const addsAll = mayPool && isPool;

  async function chooseIds(bankId: string) {
    const request = { ...filter, forBank: bankId, sample: addsAll ? undefined : count };
    const { ids } = await staffApi.library.selectQuestions(request);
    if (drawn.current?.request !== JSON.stringify(request))
      drawn.current = { request: JSON.stringify(request), ids };
    if (drawn.current.ids.length > 0) return drawn.current.ids;
    throw invalidInput(
      'None of these can be added. Each is there already, or is exam-only, or a certification would share it with a quiz, a test or practice.',
    );
  }

  const fill = async (bankId: string) =>
    sendInBatches(
      ticked.length > 0 ? ticked : await chooseIds(bankId),
      (ids) => staffApi.studioBanks.addFromLibrary({ bankId, ids, section }),
      setPercent,
    );

  async function addTo(id: string) {
    const edit = (change: Parameters<typeof staffApi.studio.editCourse>[0]['edit']) =>
      staffApi.studio.editCourse({ id: course.id, edit: change });
    const [bankId = id] = id === course.id || sections ? [] : (await edit({ type: 'addQuiz', id })).added;
    const isNewQuiz = bankId !== id && !itemsOf(course).some((item) => item.id === bankId);
    const replies = await fill(bankId).catch(async (error: unknown) => {
      // The author needs to hear why the questions were refused, even if this fails too.
      if (isNewQuiz) await removeIfEmpty(bankId).catch(() => {});
      throw error;
    });
    const questions = itemsOf(course).find((item) => item.id === bankId)?.fields.questions ?? null;
    if (addsAll) await edit({ type: 'item', id: bankId, set: { questions: count }, was: { questions } });
    return { bankId, added: sumOf(replies, ({ added }) => added) };
  }

  const add = useMutation({
    mutationFn: (id: string) => withStudioRefetch(addTo(id)),
    onSuccess({ bankId, added }) {
      notify({ message: `Added ${pluralize(added, 'question')} to the draft.` });
      void navigate(bankPath(bankId));
    },
  });
  if (!place) return <Text>This course has no chapter yet. Add one in the course first.</Text>;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        add.mutate(place);
      }}
    >
      <Stack gap="sm">
        <NativeSelect
          label="Add them to"
          data={places}
          value={place}
          onChange={({ currentTarget }) => setPlace(currentTarget.value)}
        />
        {sections && (
          <Autocomplete
            label="Section"
            description="A new name makes a new section."
            size="md"
            placeholder={DEFAULT_SECTION}
            maxLength={MAX_LABEL_LENGTH}
            data={sections}
            filter={({ options }) => options}
            value={section}
            onChange={setSection}
          />
        )}
        {ticked.length === 0 && (
          <NumberField
            label="How many"
            description={`Chosen at random from the ${available} that pass your filters.`}
            required
            decimals={0}
            min={1}
            max={Math.min(available, addsAll ? MAX_TEST_QUESTIONS : mostQuestions)}
            value={typedCount}
            onChange={({ currentTarget }) => setCount(currentTarget.value)}
          />
        )}
        {mayPool && (
          <Checkbox
            size="md"
            py={6}
            label="Add them all, and draw that many afresh for each attempt"
            checked={isPool}
            onChange={({ currentTarget }) => setPool(currentTarget.checked)}
          />
        )}
        {add.isPending && <Progress aria-label="Progress" color="teal" value={percent} />}
        <FormError error={add.error} />
        <FormButtons type="submit" loading={add.isPending} onCancel={onClose}>
          Add
        </FormButtons>
      </Stack>
    </form>
  );
}

function ForCourse({ courseId, ...props }: ActionProps & { courseId: string }) {
  return (
    <Loaded query={useStudioCourse(courseId)} what="the course" skeleton={<Skeleton h={200} />}>
      {(course) => <AddForm course={course} {...props} />}
    </Loaded>
  );
}

export function AddToQuizDialog(props: ActionProps) {
  const [chosenId, setCourseId] = useState(parseId(useTargetBank() ?? '').courseId);
  const { ticked } = props.selection;
  const destination = useDestinationName();
  return (
    <Dialog
      title={`Add ${ticked.length > 0 ? pluralize(ticked.length, 'question') : 'questions'} to ${destination}`}
      size="30rem"
      onClose={props.onClose}
    >
      <Loaded query={useStreams()} what="the courses" skeleton={<Skeleton h={280} />}>
        {({ streams }) => {
          const courses = toChoices(streams.flatMap((stream) => stream.courses));
          const courseId = (courses.find(({ value }) => value === chosenId) ?? courses[0])?.value;
          if (!courseId) return <Text>A quiz belongs to a course. Make one under Courses first.</Text>;
          return (
            <Stack gap="sm">
              <NativeSelect
                label="Course"
                data={courses}
                value={courseId}
                onChange={({ currentTarget }) => setCourseId(currentTarget.value)}
              />
              <ForCourse key={courseId} courseId={courseId} {...props} />
            </Stack>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
