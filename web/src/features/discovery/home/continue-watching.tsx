import { t } from '#shared/text/messages';
import { LectureCard } from '@/features/learning/course/cards';
import { useContinueWatching } from './queries';
import { LoadedStrip } from './strip';

export function ContinueWatching() {
  return (
    <LoadedStrip
      title={t('Continue watching')}
      what={t('what you were watching')}
      query={useContinueWatching()}
    >
      {({ lectures }) =>
        lectures.map((lecture) => (
          <LectureCard
            key={lecture.id}
            lecture={lecture}
            caption={`${lecture.coursePercentage}% of ${lecture.courseName}`}
            watchedSeconds={Math.max(0, lecture.positionSeconds - (lecture.startSeconds ?? 0))}
          />
        ))
      }
    </LoadedStrip>
  );
}
