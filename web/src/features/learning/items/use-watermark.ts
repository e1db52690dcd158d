import { useMe } from '@/lib/me';

const MAX_NAME_LENGTH = 24;

/** The text that lies over a paid video or document: the student's name, and the code that staff can look up. */
export function useWatermark({ paid }: { paid: boolean }) {
  const me = useMe().data;
  return paid && me
    ? `${Array.from(me.name).slice(0, MAX_NAME_LENGTH).join('')} · ${me.watermark}`
    : undefined;
}
