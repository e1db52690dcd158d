import type { HolderGroup } from '#shared/accounts/people/students-api';
import { planTitle } from '#shared/discovery/site/words';
import { SECOND } from '#shared/time';
import { usePersonalQuery } from '@/lib/me';
import { site } from '@/lib/site';
import { staffApi } from '@/lib/staff-api';
import { useAdminList, useAdminQuery } from '@/lib/staff-queries';

export type Choices = Awaited<ReturnType<typeof staffApi.students.getChoices>>;

export const useChoices = () => useAdminQuery(['accessChoices'], () => staffApi.students.getChoices({}));

/** With `q`, the rows of that contact, in every product. */
export const useHolders = (group: HolderGroup, state: 'claimed' | 'waiting', q: string) =>
  useAdminList(['holders', q || [group, state]], (cursor) =>
    q ? staffApi.students.findByContact({ q }) : staffApi.students.listHolders({ ...group, state, cursor }),
  );

export const useHeld = (userId: string) =>
  useAdminQuery(['held', userId], () => staffApi.students.listHeld({ userId }));

export const useGroupChange = (changeId: string) =>
  usePersonalQuery(['admin', 'groupChange', changeId], () => staffApi.students.getGroupChange({ changeId }), {
    refetchInterval: ({ state }) => state.data?.state === 'running' && SECOND,
  });

export const useSheetImport = (id: string) =>
  usePersonalQuery(['admin', 'studentImport', id], () => staffApi.students.getImport({ id }), {
    gcTime: 0,
    refetchInterval: ({ state: { data } }) => !!data && !data.report && !data.failed && SECOND,
  });

export const productLabel = ({ name, isFuel }: Choices['products'][number]) =>
  isFuel ? planTitle(name, site.brand.words) : name;
