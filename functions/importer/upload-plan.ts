import { buffer } from 'node:stream/consumers';
import { putFile } from '../platform/files';
import { transact } from '../platform/table';
import { putBank } from '../questions';
import type { OnProgress } from './media-model';
import { drawPhoto } from './pictures';
import { photoKey, type Plan } from './plan';
import type { CourseSource } from './source';
import { FOREVER, inTurns, storeFigure, uploadPoster } from './upload';

export function uploadPictures(source: CourseSource, { newPosters, faculty }: Plan, onProgress?: OnProgress) {
  const posters = newPosters.map((poster) => () => uploadPoster(source, poster));
  const photos = faculty
    .flatMap(({ photo }) => photo ?? [])
    .map((photo) => async () => {
      const drawn = await drawPhoto(await buffer(source.open(photo.path)));
      await putFile(photoKey(photo), drawn, { contentType: 'image/jpeg', cacheControl: FOREVER });
    });
  return inTurns('Drawing pictures', [...posters, ...photos], onProgress);
}

export function uploadBanks(source: CourseSource, newBanks: Plan['newBanks'], onProgress?: OnProgress) {
  const parts = newBanks.flatMap(putBank).map((part) => () => transact([part]));
  const figures = newBanks.flatMap((bank) => bank.figures).map((figure) => () => storeFigure(source, figure));
  return inTurns('Storing questions', [...parts, ...figures], onProgress);
}
