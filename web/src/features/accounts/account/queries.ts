import { useMutation } from '@tanstack/react-query';
import { MAX_PICTURE_PIXELS } from '#shared/accounts/account/picture';
import { api } from '@/lib/api';
import { refetchTopic } from '@/lib/invalidations';
import { readPicture, toJpeg } from '@/lib/pictures';

/** Crops a picture to its centre square and resizes it, as base64. */
async function shrink(file: File) {
  const picture = await readPicture(file);
  const size = Math.min(picture.width, picture.height, MAX_PICTURE_PIXELS);
  return toJpeg(picture, size, size);
}

export const useSavePicture = () =>
  useMutation({
    mutationFn: async (file: File) => api.account.putPicture({ jpeg: await shrink(file) }),
    onSuccess: () => refetchTopic('me'),
  });

export const useSaveName = () =>
  useMutation({
    mutationFn: (name: string) => api.account.putName({ name }),
    onSuccess: () => refetchTopic('me'),
  });

export const addPassword = (password: string) =>
  api.auth.addPassword({ password }).then(() => refetchTopic('me'));
