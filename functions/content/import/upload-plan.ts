import { buffer } from 'node:stream/consumers';
import { sumOf } from '#shared/sum';
import { registerIn, updateLibrary } from '../../assessment/library';
import { putBank } from '../../assessment/questions';
import { putFile } from '../../platform/files';
import { transact } from '../../platform/table';
import {
  type CourseSource,
  renderPhoto,
  CACHE_FOREVER,
  runWithProgress,
  type OnProgress,
  storeFigure,
  uploadPoster,
} from '../media';
import { photoKey, type ImportPlan } from './plan';

export function uploadPictures(
  source: CourseSource,
  { newPosters, faculty }: ImportPlan,
  onProgress?: OnProgress,
) {
  const posters = newPosters.map((poster) => () => uploadPoster(source, poster));
  const photos = faculty
    .flatMap(({ photo }) => photo ?? [])
    .map((photo) => async () => {
      const drawn = await renderPhoto(await buffer(source.open(photo.path)));
      await putFile(photoKey(photo), drawn, { contentType: 'image/jpeg', cacheControl: CACHE_FOREVER });
    });
  return runWithProgress('Drawing pictures', [...posters, ...photos], onProgress);
}

/** A folder describes only its own course, so its corrections reach the library but no other course's draft. */
export async function uploadBanks(
  source: CourseSource,
  { newBanks }: ImportPlan,
  actor: string,
  onProgress?: OnProgress,
) {
  const parts = [...new Map(newBanks.map((bank) => [bank.version, bank])).values()]
    .flatMap(putBank)
    .map((part) => () => transact([part]));
  const figures = newBanks.flatMap((bank) => bank.figures).map((figure) => () => storeFigure(source, figure));
  await runWithProgress('Storing questions', [...parts, ...figures], onProgress);

  const total = sumOf(newBanks, ({ edits }) => edits.length);
  let earlier = 0;
  for (const { bankId, edits } of newBanks) {
    const show = (done: number) =>
      onProgress?.({ step: 'Adding to the library', done: earlier + done, total });
    await updateLibrary(edits, { actor, plan: registerIn(bankId), onProgress: show });
    earlier += edits.length;
  }
}
