import { buffer } from 'node:stream/consumers';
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

export function uploadBanks(source: CourseSource, newBanks: ImportPlan['newBanks'], onProgress?: OnProgress) {
  const parts = newBanks.flatMap(putBank).map((part) => () => transact([part]));
  const figures = newBanks.flatMap((bank) => bank.figures).map((figure) => () => storeFigure(source, figure));
  return runWithProgress('Storing questions', [...parts, ...figures], onProgress);
}
