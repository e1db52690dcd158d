import { fetchAllPages } from '@/lib/all-pages';
import { download } from '@/lib/download';

type FetchCsvPage = (cursor?: string) => Promise<{ csv: string; cursor?: string }>;

/** Saves a table that the server sends in pages. Only the first has the header, and Excel's byte order mark. */
export async function downloadCsv(fetchPage: FetchCsvPage, fileName: string) {
  const pages = await fetchAllPages(async (cursor) => {
    const page = await fetchPage(cursor);
    return { items: [page.csv], cursor: page.cursor };
  });
  download(new Blob(pages, { type: 'text/csv;charset=utf-8' }), fileName);
}
