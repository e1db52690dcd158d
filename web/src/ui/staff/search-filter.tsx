import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import { useFilters } from '@/lib/use-filters';

const PAUSE_MS = 250;

/** Stores the search text in the URL, as `q`. */
export function SearchFilter({ label }: { label: string }) {
  const filters = useFilters();
  const search = useDebouncedCallback((text: string) => filters.set({ q: text.trim() }), PAUSE_MS);
  const box = useRef<HTMLInputElement>(null);
  const q = filters.get('q');
  // A link may change the search too. While someone types, the box is ahead of the URL.
  useEffect(() => {
    if (box.current && box.current !== document.activeElement) box.current.value = q;
  }, [q]);
  return (
    <TextInput
      ref={box}
      type="search"
      w={{ base: '100%', sm: '22rem' }}
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={18} aria-hidden />}
      defaultValue={q}
      onChange={(event) => search(event.currentTarget.value)}
    />
  );
}
