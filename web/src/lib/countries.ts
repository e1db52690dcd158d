import { useQuery } from '@tanstack/react-query';
import { api } from './api';

export const useCountries = ({ enabled = true } = {}) =>
  useQuery({
    queryKey: ['countries'],
    queryFn: () => api.account.listCountries(),
    staleTime: Infinity,
    enabled,
  });

export type Country = Awaited<ReturnType<typeof api.account.listCountries>>['countries'][number];

/** Matches the start of any word in a country's name, its code or its dial code. */
export function searchCountries(countries: Country[], typed: string) {
  const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();
  const text = plain(typed);
  return countries.filter(
    ({ name, code, dialCode }) =>
      ` ${plain(name)}`.includes(` ${text}`) ||
      plain(code) === text ||
      dialCode?.startsWith(`+${text.replace(/^\+/, '')}`),
  );
}
