import { Button } from '@mantine/core';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { t } from '#shared/text/messages';
import { FormError } from './form-error';

/** The button that loads the next page of a paginated list. */
export function ShowMore({
  query,
  label = t('Show more'),
}: {
  query: UseInfiniteQueryResult;
  label?: string;
}) {
  return (
    <>
      <FormError error={query.isFetchNextPageError && query.error} />
      {query.hasNextPage && (
        <Button
          variant="default"
          loading={query.isFetchingNextPage}
          onClick={() => void query.fetchNextPage()}
        >
          {label}
        </Button>
      )}
    </>
  );
}
