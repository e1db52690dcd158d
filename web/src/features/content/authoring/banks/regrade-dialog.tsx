import { Alert, Anchor, Checkbox, NativeSelect, Skeleton, Stack, Text } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { RegradePreview } from '#shared/assessment/grading/staff-api';
import type { BankQuestion } from '#shared/content/authoring/banks-api';
import { parseId } from '#shared/content/catalog/ids';
import { pluralize } from '#shared/pluralize';
import { documentText } from '#shared/text/document';
import { parseText } from '#shared/text/parse';
import { Excerpt } from '@/features/assessment/questions/rich-text';
import { editorPath } from '@/features/content/catalog/studio-paths';
import { staffApi } from '@/lib/staff-api';
import { Dialog } from '@/ui/dialog';
import { Facts } from '@/ui/facts';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { statisticsKey } from './queries';

const OPTION_LENGTH = 70;

export function UnpublishedNote({ bankId, count }: { bankId: string; count: number }) {
  return (
    <>
      Your changes to {pluralize(count, 'question')} are not published yet, so a regrade does not see them.{' '}
      <Anchor
        component={Link}
        to={editorPath(parseId(bankId).courseId)}
        inherit
        c="inherit"
        underline="always"
      >
        Publish the course first.
      </Anchor>
    </>
  );
}

function effectOn({
  gains,
  losses,
  isDropped,
  isRemoved,
  isIncomparable,
}: RegradePreview['questions'][number]) {
  if (isDropped) return 'It counts neither in the marks nor in the total.';
  if (isIncomparable) return 'Its kind has changed, so old answers cannot be judged. They keep their marks.';
  if (isRemoved && gains + losses === 0) return 'It has been removed, and keeps its marks in past attempts.';
  return `More marks in ${pluralize(gains, 'attempt')}, and fewer in ${losses}.`;
}

interface EffectProps {
  preview: RegradePreview;
  questions: BankQuestion[];
  drop: string[];
  onDrop: (ids: string[]) => void;
}

function AffectedQuestions({ preview, questions, drop, onDrop }: EffectProps) {
  const listed = new Set(preview.questions.map(({ id }) => id));
  const others = questions.flatMap((question, at) =>
    listed.has(question.id)
      ? []
      : {
          value: question.id,
          label: `${at + 1}. ${documentText(parseText(question)).slice(0, OPTION_LENGTH)}`,
        },
  );
  return (
    <Stack gap="xs" mah={340} style={{ overflowY: 'auto' }}>
      {preview.questions.map((question) => (
        <div key={question.id}>
          <Text id={`regraded-${question.id}`} size="sm" fw={600} className="breakable">
            <Excerpt text={question.text} format={question.format} />
          </Text>
          <Text size="sm" c="dimmed">
            {effectOn(question)}
          </Text>
          <Checkbox
            size="md"
            py={10}
            label="Drop this question"
            aria-describedby={`regraded-${question.id}`}
            checked={drop.includes(question.id)}
            onChange={({ currentTarget }) =>
              onDrop(currentTarget.checked ? [...drop, question.id] : drop.filter((id) => id !== question.id))
            }
          />
        </div>
      ))}
      {others.length > 0 && (
        <NativeSelect
          label="Drop a question from past attempts"
          description="To stop asking it too, remove it from the bank."
          value=""
          data={[{ value: '', label: 'Choose one' }, ...others]}
          onChange={({ currentTarget }) => onDrop([...drop, currentTarget.value])}
        />
      )}
    </Stack>
  );
}

interface Props {
  bankId: string;
  isQuiz: boolean;
  questions: BankQuestion[];
  onStarted: () => Promise<unknown>;
  onClose: () => void;
}

/** Shows what a regrade would do, and then starts it. */
export function RegradeDialog({ bankId, isQuiz, questions, onStarted, onClose }: Props) {
  const [drop, setDrop] = useState<string[]>();
  const query = useQuery({
    queryKey: statisticsKey(bankId, 'regrade', drop),
    queryFn: () => staffApi.gradingStaff.previewRegrade({ bankId, drop }),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const start = useMutation({
    mutationFn: () => staffApi.gradingStaff.startRegrade({ bankId, drop: query.data?.drop }).then(onStarted),
    onSuccess: onClose,
  });
  return (
    <Dialog title="Regrade past attempts?" size="36rem" onClose={onClose}>
      <Loaded query={query} what="the regrade's effect" skeleton={<Skeleton h={240} />}>
        {(preview) => (
          <Stack gap="sm">
            {preview.unpublishedCount > 0 && (
              <Alert color="orange">
                <UnpublishedNote bankId={bankId} count={preview.unpublishedCount} />
              </Alert>
            )}
            <Text>
              Every attempt is marked again by the published questions.{' '}
              {isQuiz
                ? 'Marks may rise or fall, and the leaderboard follows.'
                : 'A result can only rise, and one that now passes gets its certificate.'}
            </Text>
            <Facts
              label="What will change"
              rows={[
                [
                  preview.isAll ? 'Attempts' : 'The latest attempts, as a sample',
                  String(preview.attemptCount),
                ],
                ['Results that rise', String(preview.rise)],
                isQuiz
                  ? ['Results that fall', String(preview.fall)]
                  : ['New certificates', String(preview.newPasses)],
              ]}
            />
            <AffectedQuestions
              preview={preview}
              questions={questions}
              drop={drop ?? preview.drop}
              onDrop={setDrop}
            />
            <FormError error={start.error} />
            <FormButtons
              loading={start.isPending || query.isPlaceholderData}
              onClick={() => start.mutate()}
              onCancel={onClose}
            >
              Regrade
            </FormButtons>
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
