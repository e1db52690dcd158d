import { useMutation } from '@tanstack/react-query';
import { del, get, set } from 'idb-keyval';
import { getDefaultStore, useAtomValue } from 'jotai';
import { RESET } from 'jotai/utils';
import type { Place } from '#shared/teaching/doubts/fields';
import { MAX_DOUBT_LENGTH, MAX_PHOTO, MAX_PHOTOS } from '#shared/teaching/doubts/rules';
import { t } from '#shared/text/messages';
import { invalidInput } from '@/lib/api-error';
import { personalKey, usePersonalQuery, useUserId } from '@/lib/me';
import { DRAFT_PHOTOS_STORE } from '@/lib/offline/device';
import { readPicture, toSmallJpeg } from '@/lib/pictures';
import { queryClient } from '@/lib/query-client';
import { storedAtom } from '@/lib/stored';

interface Draft {
  /** Lasts until the draft is sent, so that sending it again after a lost reply adds nothing. */
  draftId: string;
  text: string;
  /** Where the student was when they began to write. */
  place?: Place;
}

const atoms = new Map<string, ReturnType<typeof storedAtom<Draft | null>>>();

function atomAt(key: string) {
  const atom = atoms.get(key) ?? storedAtom<Draft | null>(key, null);
  atoms.set(key, atom);
  return atom;
}

async function shrink(file: File) {
  const picture = await readPicture(file);
  return toSmallJpeg(picture, MAX_PHOTO.width / Math.max(picture.width, picture.height), MAX_PHOTO.bytes);
}

/** An unsent message that survives a reload, which a phone short of memory forces when its camera opens. */
export function useDoubtDraft(name: string, place?: Place) {
  const userId = useUserId();
  const key = `doubt-draft ${userId} ${name}`;
  const store = getDefaultStore();
  const atom = atomAt(key);
  const draft = useAtomValue(atom);
  const stored = usePersonalQuery(
    [key],
    async () => (await get<string[]>(key, DRAFT_PHOTOS_STORE).catch(() => undefined)) ?? [],
    { staleTime: Infinity },
  );
  const photos = stored.data ?? [];

  function change(changes: Partial<Draft>) {
    const current = store.get(atom) ?? { draftId: crypto.randomUUID(), text: '', place };
    store.set(atom, { ...current, ...changes });
    return { ...current, ...changes };
  }

  function setPhotos(next: string[]) {
    queryClient.setQueryData(personalKey(userId, [key]), next);
    // A browser that blocks storage keeps them as long as the page.
    (next.length > 0 ? set(key, next, DRAFT_PHOTOS_STORE) : del(key, DRAFT_PHOTOS_STORE)).catch(
      () => undefined,
    );
  }

  const adding = useMutation({
    async mutationFn(files: File[]) {
      const room = MAX_PHOTOS - photos.length;
      const all = new Set(photos);
      for (const file of files.slice(0, room)) {
        setPhotos([...all.add(await shrink(file))]);
        change({});
      }
      if (files.length > room)
        throw invalidInput(t('A message can have {count} photos.', { count: MAX_PHOTOS }));
    },
  });

  function clear() {
    store.set(atom, RESET);
    setPhotos([]);
    adding.reset();
  }

  const text = draft?.text ?? '';
  const isEmpty = !text.trim() && photos.length === 0;
  return {
    text,
    photos,
    place: draft?.place,
    isReady: !isEmpty && text.length <= MAX_DOUBT_LENGTH && !adding.isPending && !stored.isPending,
    adding,
    // An emptied draft is forgotten, so that the next doubt does not inherit its id and place.
    setText: (typed: string) => (typed || photos.length > 0 ? change({ text: typed }) : clear()),
    removePhoto: (photo: string) =>
      text || photos.length > 1 ? setPhotos(photos.filter((each) => each !== photo)) : clear(),
    setPlace: (chosen: Place) => change({ place: chosen }),
    toMessage: () => ({ draftId: change({}).draftId, text, photos }),
    clear,
  };
}

export type DoubtDraft = ReturnType<typeof useDoubtDraft>;
