import type { ItemInCourse } from '@/features/learning/items/course-gate';
import { absoluteUrl, academySchema } from '@/ui/head';

export function lectureSchema({ course, item }: ItemInCourse) {
  const poster = item.poster ?? course.poster;
  return {
    '@type': 'VideoObject',
    name: item.name,
    thumbnailUrl: poster && absoluteUrl(poster),
    uploadDate: item.publishedAt && new Date(item.publishedAt).toISOString(),
    duration: item.durationSeconds && `PT${Math.round(item.durationSeconds)}S`,
    isAccessibleForFree: !item.paid,
    isPartOf: { '@type': 'CreativeWorkSeries', name: course.name, url: absoluteUrl(course.path) },
    publisher: academySchema(),
  };
}
