import { setTimeout as sleep } from 'node:timers/promises';
import { findCourse, findUnprotectedVideos } from '#functions/content/catalog/index';
import type { OnProgress } from '#functions/content/media/model';
import { CONSISTENT } from '#functions/platform/table/index';
import { MINUTE, SECOND } from '#shared/time';

/** No lecture takes this long. A task that fails is retried by itself, and then shown on the dashboard. */
const PATIENCE = 10 * MINUTE;

/** The academy encrypts a course's paid videos after its publication. Gives a warning if it has not finished. */
export async function waitForEncryption(courseId: string, onProgress: OnProgress) {
  const course = await findCourse(courseId, CONSISTENT);
  const countLeft = async () => (await findUnprotectedVideos(course)).length;
  const total = await countLeft();
  let [left, movedAt] = [total, Date.now()];
  while (left > 0) {
    if (Date.now() - movedAt > PATIENCE)
      return [
        {
          message:
            'Some paid videos are not encrypted yet. If that lasts, see Failed tasks on the dashboard.',
        },
      ];
    onProgress({ step: 'Encrypting paid videos', done: total - left, total });
    await sleep(SECOND / 2);
    const leftNow = await countLeft();
    if (leftNow < left) [left, movedAt] = [leftNow, Date.now()];
  }
  return [];
}
