import { t } from '#shared/text/messages';
import { LectureCard } from '@/features/learning/course/cards';
import { KIND_NAMES } from '@/features/learning/items/item-row';
import { useLatestLectures, useMaterials, useRecommendations } from './queries';
import { LoadedStrip } from './strip';

export function LatestLectures() {
  return (
    <LoadedStrip title={t('Latest lectures')} what={t('the latest lectures')} query={useLatestLectures()}>
      {({ lectures }) =>
        lectures.map((lecture) => (
          <LectureCard key={lecture.id} lecture={lecture} caption={lecture.courseName} />
        ))
      }
    </LoadedStrip>
  );
}

export function Recommendations() {
  return (
    <LoadedStrip
      title={t('Recommended for you')}
      what={t('your recommendations')}
      query={useRecommendations()}
      gridOnPhone
    >
      {({ items }) =>
        items.map((item) => (
          <LectureCard key={item.id} lecture={item} caption={t(item.reasonPhrase ?? item.reason)} />
        ))
      }
    </LoadedStrip>
  );
}

export function Materials() {
  return (
    <LoadedStrip title={t('Quizzes & Notes')} what={t('the quizzes and notes')} query={useMaterials()}>
      {({ items }) =>
        items.map((item) => (
          <LectureCard
            key={item.id}
            lecture={item}
            caption={item.courseName}
            label={t(KIND_NAMES[item.kind])}
          />
        ))
      }
    </LoadedStrip>
  );
}
