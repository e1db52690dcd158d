import { Combobox, Loader, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { type FormEvent, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { MAX_QUERY_LENGTH, MIN_SUGGESTION_LENGTH } from '#shared/discovery/search/rules';
import { t } from '#shared/text/messages';
import { searchPath, useSuggestions } from './queries';

const PAUSE_MS = 200;

interface Props {
  initial?: string;
  /** After a search, or Escape. */
  onDone?: () => void;
}

export default function SearchBox({ initial = '', onDone }: Props) {
  const navigate = useNavigate();
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const [text, setText] = useState(initial);
  const [settled] = useDebouncedValue(text.trim(), PAUSE_MS);
  const query = useSuggestions(combobox.dropdownOpened ? settled : '');
  const isLongEnough = text.trim().length >= MIN_SUGGESTION_LENGTH;
  const suggestions = (isLongEnough && query.data?.suggestions) || [];

  function search(q: string) {
    combobox.closeDropdown();
    void navigate(searchPath(q), { state: { query: q } });
    onDone?.();
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (text.trim()) search(text.trim());
  }

  return (
    <search style={{ flex: 1, minWidth: 0 }}>
      <form onSubmit={submit}>
        <Combobox store={combobox} onOptionSubmit={search} withinPortal={false} shadow="md" size="md">
          <Combobox.Target withExpandedAttribute>
            <TextInput
              // oxlint-disable-next-line jsx-a11y/no-autofocus -- an empty box is on screen only to be typed in
              autoFocus={!initial}
              enterKeyHint="search"
              autoComplete="off"
              aria-label={t('Search')}
              placeholder={t('Search courses, lectures and what is said in them')}
              maxLength={MAX_QUERY_LENGTH}
              leftSection={<IconSearch size={18} aria-hidden />}
              rightSection={query.isFetching && <Loader size="xs" color="gray" />}
              value={text}
              onChange={(event) => {
                setText(event.currentTarget.value);
                combobox.resetSelectedOption();
                combobox.openDropdown();
              }}
              onKeyDown={({ key }) => key === 'Escape' && onDone?.()}
              onBlur={() => combobox.closeDropdown()}
            />
          </Combobox.Target>
          <Combobox.Dropdown hidden={suggestions.length === 0 && !query.isError}>
            <Combobox.Options aria-label={t('Suggestions')}>
              {suggestions.map((suggestion) => (
                <Combobox.Option key={suggestion} value={suggestion} py={10}>
                  {suggestion}
                </Combobox.Option>
              ))}
            </Combobox.Options>
            {query.isError && (
              <Combobox.Empty>{t('Could not load suggestions. Press Enter to search.')}</Combobox.Empty>
            )}
          </Combobox.Dropdown>
        </Combobox>
      </form>
    </search>
  );
}
