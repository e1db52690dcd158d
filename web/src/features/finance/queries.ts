import { useMutation, useQuery } from '@tanstack/react-query';
import type { Difference } from '#shared/finance/api';
import type { DeliveryView } from '#shared/finance/payments-api';
import type { Period } from '#shared/finance/periods';
import type { ExportKind } from '#shared/finance/rules';
import { MINUTE, SECOND } from '#shared/time';
import { ApiError, hasCode } from '@/lib/api-error';
import { download, fromBase64 } from '@/lib/download';
import { personalKey, usePersonalQuery, useUserId } from '@/lib/me';
import { usePagedQuery } from '@/lib/paged';
import { queryClient } from '@/lib/query-client';
import { postFile } from '@/lib/send-body';
import { staffApi } from '@/lib/staff-api';

const { finance, financePayments: payments, offlineSales } = staffApi;

const FINANCE = 'finance';
const POLL = SECOND;
const MAX_DOCUMENT_POLLS = 15;

/** A reconciliation or an export that is still running after this long has lost its worker. */
export const MAX_RUN_DURATION = 11 * MINUTE;

const useFinanceQuery = <Data>(key: unknown[], fetch: () => Promise<Data>, refetchInterval?: number) =>
  usePersonalQuery([FINANCE, ...key], fetch, { staleTime: 0, refetchInterval });

/** Any action can change any of the console's figures, even one that fails half-way. */
export function useAction<Input, Result>(act: (input: Input) => Promise<Result>) {
  const queryKey = personalKey(useUserId(), [FINANCE]);
  return useMutation({
    mutationFn: (input: Input) => act(input),
    onSettled: () => void queryClient.invalidateQueries({ queryKey }),
  });
}

export const useAlerts = () => useFinanceQuery(['alerts'], payments.getAlerts, MINUTE);

export const useTestPurchases = () =>
  useQuery({
    queryKey: personalKey(useUserId(), [FINANCE, 'test-purchases']),
    queryFn: () => payments.getTestPurchases(),
    refetchInterval: ({ state }) => !!state.data?.running && 2 * POLL,
  });

export const useDeliveries = (query: { day: string; event?: string; outcome?: DeliveryView['outcome'] }) =>
  usePagedQuery([FINANCE, 'deliveries', query], (cursor) => payments.listDeliveries({ ...query, cursor }));

export const useDelivery = (id: string) =>
  useFinanceQuery(['delivery', id], () => payments.getDelivery({ id }));

export const useSearch = (q: string) => useFinanceQuery(['search', q], () => payments.search({ q }));

/** A credit note or an invoice follows its action by a moment. */
export const useTimeline = (id: string) =>
  useFinanceQuery(['timeline', id], () => payments.getTimeline({ id }), 4 * SECOND);

export const useSellable = () => useFinanceQuery(['sellable'], () => offlineSales.listSellable());

export const useOfflineSales = () =>
  usePagedQuery([FINANCE, 'offline-sales'], (cursor) => offlineSales.listSales({ cursor }));

export const useOfflineSale = (id: string) =>
  useQuery({
    queryKey: personalKey(useUserId(), [FINANCE, 'offline-sale', id]),
    queryFn: () => offlineSales.getSale({ id }),
    refetchInterval: ({ state }) => !!state.data && !state.data.invoice?.number && POLL,
    staleTime: 0,
  });

export const useReconciliation = (period: Period) =>
  useQuery({
    queryKey: personalKey(useUserId(), [FINANCE, 'reconciliation', period]),
    queryFn: () => finance.getReconciliation(period),
    refetchInterval: ({ state }) => state.data?.run?.state === 'running' && POLL,
    staleTime: 0,
  });

/** `runState` is in the query keys here and in `useMonth`, so that both refetch when a run ends. */
export const useDifferences = (
  query: Period & Partial<Pick<Difference, 'kind' | 'status'>>,
  runState: string,
) =>
  usePagedQuery([FINANCE, 'differences', query, runState], (cursor) =>
    finance.listDifferences({ ...query, cursor }),
  );

export const useMonth = (month: string, runState = '') =>
  useFinanceQuery(['month', month, runState], () => finance.getMonth({ month }));

export const useUploads = (period: Period) =>
  useFinanceQuery(['uploads', period], () => finance.listUploads(period));

export const useReport = (month: string) =>
  useFinanceQuery(['report', month], () => finance.getReport({ month }));

export const useAuditLog = (query: { month: string; q?: string }) =>
  usePagedQuery([FINANCE, 'audit', query], (cursor) => staffApi.dashboard.listAudit({ ...query, cursor }));

export const useUpload = () =>
  useAction(async (file: File) => {
    const { fileId, ...form } = await finance.startUpload({ size: file.size });
    if (!(await postFile(form, file)))
      throw new ApiError(400, 'upload_failed', `${file.name} did not upload. Please try again.`);
    return finance.addUpload({ fileId, name: file.name });
  });

export const useDocumentDownload = () =>
  useMutation({
    mutationFn: (number: string) => payments.getDocument({ number }),
    // A document has its number a moment before its PDF is drawn.
    retry: (tries, error) => tries < MAX_DOCUMENT_POLLS && hasCode(error, 'invoice_not_ready'),
    retryDelay: POLL,
    onSuccess: ({ pdf, fileName }) => download(fromBase64(pdf, 'application/pdf'), fileName),
  });

export const useExport = (month: string, kind: ExportKind) =>
  useMutation({
    async mutationFn() {
      const { id } = await finance.startExport({ month, kind });
      for (let waited = 0; waited < MAX_RUN_DURATION; waited += POLL) {
        await new Promise((resolve) => setTimeout(resolve, POLL));
        const { state, url } = await finance.getExport({ id });
        if (url) return url;
        if (state === 'failed') break;
      }
      throw new ApiError(400, 'export_failed', 'The export could not be written. Please try again.');
    },
    onSuccess: (href) => Object.assign(document.createElement('a'), { href }).click(),
  });
