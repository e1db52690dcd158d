import { ActionIcon } from '@mantine/core';
import { IconMessageQuestion } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { courseIdOf, staffDoubtPath } from '#shared/teaching/doubts/rules';
import { msg, t } from '#shared/text/messages';
import { notify } from '@/lib/notify';
import { staffApi } from '@/lib/staff-api';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { useOfferIn } from './offer';

const LABEL = msg('Turn into a doubt');

/** For the course's teachers, on a comment that asks something. */
export function ConvertButton(comment: { lectureId: string; commentId: string }) {
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  const convert = useMutation({
    mutationFn: () => staffApi.doubtsStaff.convertComment(comment),
    onSuccess: ({ doubt }) =>
      notify(
        doubt
          ? {
              message: t('It is in your doubts.'),
              action: { label: t('Answer'), run: () => void navigate(staffDoubtPath(doubt)) },
            }
          : { message: t("It has gone to that student's own teachers.") },
      ),
  });
  if (!useOfferIn(courseIdOf({ itemId: comment.lectureId })).teaches) return null;
  return (
    <>
      <ActionIcon aria-label={t(LABEL)} title={t(LABEL)} onClick={() => setAsking(true)}>
        <IconMessageQuestion size={18} />
      </ActionIcon>
      {isAsking && (
        <ConfirmDialog
          title={`${t(LABEL)}?`}
          text={t("It joins the teachers' inbox, and its author is told. The comment stays here.")}
          yes={t('Yes')}
          onConfirm={() => convert.mutateAsync()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
