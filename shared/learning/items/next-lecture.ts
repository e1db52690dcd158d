/**
 * The lecture to go on with: the one watched last unless it is complete, else the first unfinished one
 * after it, else the first that was skipped. There is none once all are complete.
 */
export function lectureToContinue<Lecture extends { id: string }>(
  lectures: readonly Lecture[],
  completed: ReadonlySet<string>,
  lastWatchedId?: string,
) {
  const last = lectures.findIndex((lecture) => lecture.id === lastWatchedId);
  const isUnfinished = (lecture: Lecture) => !completed.has(lecture.id);
  return lectures.slice(Math.max(last, 0)).find(isUnfinished) ?? lectures.find(isUnfinished);
}
